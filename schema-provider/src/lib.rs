//! Serves derived types to Terraform and `OpenTofu`.
