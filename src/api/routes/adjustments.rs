use crate::http::{Access, Route, Shown, shown};
use crate::service::tournaments::adjustments::{self, Adjustment};

pub fn routes() -> Vec<Route> {
    vec![
        Route::at("POST /v1/tournaments/{id}/adjustments", Access::ORGANISER)
            .named("createAdjustment", "Give a penalty or bonus")
            .write_json(|cx, request, new| {
                let made = adjustments::create(cx, request.id()?, new)?;
                let location = format!("/v1/tournaments/{}/adjustments/{}", made.tournament_id, made.id);
                Ok(changed(made).created(location))
            }),
        Route::at("GET /v1/tournaments/{id}/adjustments", Access::VIEWER)
            .named("listAdjustments", "List penalties and bonuses")
            .read(|cx, request| adjustments::list(cx, request.id()?, &request.paging()?)),
        Route::at("GET /v1/tournaments/{id}/adjustments/{adjustment_id}", Access::VIEWER)
            .named("getAdjustment", "Read a penalty or bonus")
            .read(|cx, request| adjustments::get(cx, request.id()?, request.param("adjustment_id")?).map(shown)),
        Route::at("PATCH /v1/tournaments/{id}/adjustments/{adjustment_id}", Access::ORGANISER)
            .named("changeAdjustment", "Change a penalty or bonus")
            .conditional()
            .write_json(|cx, request, change| {
                adjustments::change(cx, request.id()?, request.param("adjustment_id")?, change, &request.if_match())
                    .map(changed)
            }),
        Route::at("DELETE /v1/tournaments/{id}/adjustments/{adjustment_id}", Access::ORGANISER)
            .named("deleteAdjustment", "Withdraw a penalty or bonus")
            .described("The answer has no body, so in a knockout read `GET /v1/tournaments/{id}/advancement` next.")
            .conditional()
            .write(|cx, request| {
                adjustments::withdraw(cx, request.id()?, request.param("adjustment_id")?, &request.if_match()).map(drop)
            }),
    ]
}

fn changed(adjustment: Adjustment) -> Shown<Adjustment> {
    let tag = adjustment.tag();
    shown(adjustment).tagged(tag)
}
