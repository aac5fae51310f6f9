#!/bin/sh
# Builds the provider, applies main.tf in a temporary folder, and prints what reached the store.
#   TF        the tool to run; by default tofu, or terraform where there is no tofu
#   PROVIDER  a built provider to use instead of building one
set -eu

demo=$(cd "$(dirname "$0")" && pwd)
tool=${TF:-$(command -v tofu || command -v terraform)} || {
    echo "error: found neither tofu nor terraform; install one, or name it in TF" >&2
    exit 1
}
if [ -z "${PROVIDER:-}" ]; then
    built=$(cargo build --manifest-path "$demo/../Cargo.toml" --message-format json-render-diagnostics)
    PROVIDER=$(printf '%s\n' "$built" | sed -n 's/.*"executable":"\([^"]*\)".*/\1/p')
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$PROVIDER" "$work/terraform-provider-kops"
cp "$demo/main.tf" "$work"
cd "$work"
cat >settings.tfrc <<EOF
provider_installation {
  dev_overrides {
    "example/kops" = "$work"
  }
}
EOF
export TF_CLI_CONFIG_FILE="$work/settings.tfrc" CHECKPOINT_DISABLE=1

"$tool" apply -auto-approve
"$tool" plan -detailed-exitcode
tail -n +1 store/*/config store/*/instancegroup/*
