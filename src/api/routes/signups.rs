use crate::api::answer::shown;
use crate::api::operation::Operation;
use crate::service::{Action, signups};

pub fn operations() -> Vec<Operation> {
    vec![
        Operation::at("POST /v1/tournaments/{id}/signups", Action::SignUp)
            .named("signUp", "Sign up for a public tournament")
            .described(
                "With a personal link and `{}` it enters that player, and answers 200 if they are entered already. \
                 With a `name` it makes a new player for the organiser to accept, and answers with their link, once.",
            )
            .example(r#"{"name": "Anna"}"#)
            .secret(&["key", "url", "qr_svg"])
            .write_json(|cx, request, new| {
                let signup = signups::create(cx, request.id()?, new, &request.origin(), None)?;
                let entry = &signup.entry;
                let location =
                    signup.is_new.then(|| format!("/v1/tournaments/{}/entries/{}", entry.tournament_id, entry.id));
                Ok(shown(signup).untagged().perhaps_created(location))
            }),
        Operation::at("GET /v1/tournaments/{id}/signups", Action::ReadClub)
            .named("listSignups", "List the sign-ups that are still to be accepted or merged")
            .described("Accept one by changing its player with `\"accepted\": true`.")
            .read(|cx, request| signups::list(cx, request.id()?, &request.paging()?)),
        Operation::at("POST /v1/tournaments/{id}/signups/remove", Action::Organise)
            .named("removeSignups", "Remove unwanted sign-ups together")
            .described("Their players and links go too, and the waiting list moves up.")
            .write_json(|cx, request, removal| signups::remove(cx, request.id()?, &removal)),
        Operation::at("GET /v1/tournaments/{id}/places", Action::ReadPublic)
            .named("getPlaces", "Read whether sign-up is open, and how many places are taken")
            .read(|cx, request| signups::places(cx, request.id()?).map(shown)),
    ]
}
