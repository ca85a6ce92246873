use crate::api::answer::{Shown, shown};
use crate::api::operation::Operation;
use crate::service::Action;
use crate::service::tournaments::adjustments::{self, Adjustment};

pub fn operations() -> Vec<Operation> {
    vec![
        Operation::at("POST /v1/tournaments/{id}/adjustments", Action::Organise)
            .named("createAdjustment", "Give a penalty or bonus")
            .write_json(|cx, request, new| {
                let made = adjustments::create(cx, request.id()?, new)?;
                let location = format!("/v1/tournaments/{}/adjustments/{}", made.tournament_id, made.id);
                Ok(changed(made).created(location))
            }),
        Operation::at("GET /v1/tournaments/{id}/adjustments", Action::ReadClub)
            .named("listAdjustments", "List penalties and bonuses")
            .read(|cx, request| adjustments::list(cx, request.id()?, &request.paging()?)),
        Operation::at("GET /v1/tournaments/{id}/adjustments/{adjustment_id}", Action::ReadClub)
            .named("getAdjustment", "Read a penalty or bonus")
            .read(|cx, request| adjustments::get(cx, request.id()?, request.param("adjustment_id")?).map(shown)),
        Operation::at("PATCH /v1/tournaments/{id}/adjustments/{adjustment_id}", Action::Organise)
            .named("changeAdjustment", "Change a penalty or bonus")
            .conditional()
            .write_json(|cx, request, change, if_match| {
                adjustments::change(cx, request.id()?, request.param("adjustment_id")?, change, if_match).map(changed)
            }),
        Operation::at("DELETE /v1/tournaments/{id}/adjustments/{adjustment_id}", Action::Organise)
            .named("deleteAdjustment", "Withdraw a penalty or bonus")
            .described("The answer has no body, so in a knockout read `GET /v1/tournaments/{id}/advancement` next.")
            .conditional()
            .write(|cx, request, if_match| {
                adjustments::withdraw(cx, request.id()?, request.param("adjustment_id")?, if_match).map(drop)
            }),
    ]
}

fn changed(adjustment: Adjustment) -> Shown<Adjustment> {
    let tag = adjustment.tag();
    shown(adjustment).tagged(tag)
}
