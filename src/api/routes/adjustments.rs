use crate::api::http::{Access, Route, shown};
use crate::service::tournaments::adjustments;

pub fn routes() -> Vec<Route> {
    vec![
        Route::at("POST /v1/tournaments/{id}/adjustments", Access::ORGANISER)
            .named("createAdjustment", "Give a penalty or bonus")
            .write_json(|cx, request, new| {
                let made = adjustments::create(cx, request.id()?, new)?;
                let location = format!("/v1/tournaments/{}/adjustments/{}", made.tournament_id, made.id);
                Ok(shown(made).created(location))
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
                    .map(shown)
            }),
        Route::at("DELETE /v1/tournaments/{id}/adjustments/{adjustment_id}", Access::ORGANISER)
            .named("deleteAdjustment", "Withdraw a penalty or bonus")
            .conditional()
            .write(|cx, request| {
                adjustments::withdraw(cx, request.id()?, request.param("adjustment_id")?, &request.if_match())
            }),
    ]
}
