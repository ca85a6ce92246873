//! Players with links of their own, the public, and federations.

mod access;
mod branches;
mod casual;
mod links;
mod numbers;
mod privacy;
mod signups;
mod statistics;
