//! Numbers that the provider holds as text, since its SDK cannot tell 0 from unset.

macro_rules! as_text {
    ($module:ident, $number:ty) => {
        pub(super) mod $module {
            #[expect(clippy::ref_option, reason = "`with` lends the whole field")]
            #[allow(clippy::trivially_copy_pass_by_ref)]
            pub(crate) fn flatten(number: &Option<$number>) -> Option<String> {
                number.map(|number| number.to_string())
            }

            pub(crate) fn expand(text: Option<String>) -> Result<Option<$number>, String> {
                let number = text.map(|text| text.parse());
                let bits = <$number>::BITS;
                (number.transpose()).map_err(|_| format!("must be a whole number of {bits} bits"))
            }
        }
    };
}

as_text!(int32, i32);
as_text!(int64, i64);
