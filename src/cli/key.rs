//! `cardroom key`.

use clap::Args;

use super::{Database, Failure, print};
use crate::model::ClubId;
use crate::service::{Caller, Service, keys};

#[derive(Args)]
#[command(after_help = "The server may be running. If it is started with CARDROOM_ADMIN_KEY, change that instead.")]
pub struct Key {
    /// Leave the admin key as it is, and add an organiser's key to the club with this id
    #[arg(long, value_name = "ID")]
    club: Option<ClubId>,
    #[command(flatten)]
    database: Database,
}

impl Key {
    pub fn run(self) -> Result<(), Failure> {
        let db = &mut self.database.open_current()?;
        let (secret, note) = match self.club {
            None => (
                Service::write_directly(db, Caller::Anonymous, keys::replace_admin)?,
                "The old admin key no longer works. The new one is shown only this once:",
            ),
            Some(club) => (
                Service::write_directly(db, Caller::Operator(club), keys::add_organiser)?,
                "The club's other keys still work until they are revoked. The new one is shown only this once:",
            ),
        };
        eprintln!("{note}");
        print(secret)
    }
}
