//! The tests of `round_trip_tests!`, whose names `macro_rules!` cannot make.

use std::collections::HashSet;

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{Path, Token, Type};

/// Takes the path of the check, then the types.
pub(crate) fn tests(input: TokenStream) -> syn::Result<TokenStream> {
    let arguments = |input: ParseStream<'_>| {
        let check: Path = input.parse()?;
        input.parse::<Token![,]>()?;
        Ok((
            check,
            Punctuated::<Type, Token![,]>::parse_terminated(input)?,
        ))
    };
    let (check, types) = arguments.parse2(input)?;
    let mut taken = HashSet::new();
    let tests = types.iter().map(|ty| {
        let stem = test_name(&ty.to_token_stream().to_string());
        let (mut name, mut number) = (stem.clone(), 1);
        while !taken.insert(name.clone()) {
            number += 1;
            name = format!("{stem}_{number}");
        }
        let name = format_ident!("{name}");
        quote! {
            #[::core::prelude::v1::test]
            fn #name() {
                #check::<#ty>();
            }
        }
    });
    Ok(tests.collect())
}

fn test_name(ty: &str) -> String {
    let mut name = String::from("round_trip");
    let words = ty.split(|c: char| !c.is_alphanumeric());
    for word in words.filter(|word| !["", "r", "crate", "self", "super"].contains(word)) {
        let letters: Vec<_> = word.chars().collect();
        for (index, letter) in letters.iter().enumerate() {
            let starts_word = index == 0
                || (letter.is_uppercase()
                    && (!letters[index - 1].is_uppercase()
                        || letters
                            .get(index + 1)
                            .is_some_and(|next| next.is_lowercase())));
            if starts_word {
                name.push('_');
            }
            name.extend(letter.to_lowercase());
        }
    }
    name
}

#[cfg(test)]
mod tests {
    use super::test_name;

    #[test]
    fn name_spells_the_whole_type_in_snake_case() {
        assert_eq!(
            test_name("crate :: kops :: AWSSpec"),
            "round_trip_kops_aws_spec"
        );
        assert_eq!(test_name("Page < Vec < u8 > >"), "round_trip_page_vec_u8");
    }
}
