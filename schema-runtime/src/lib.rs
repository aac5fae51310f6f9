//! Terraform schemas, expand and flatten from one derive.
