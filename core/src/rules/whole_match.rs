//! Scores a request's hands on a sheet, however that is opened. Pointers are into the request.

use super::{Code, Hand, MAX_HANDS, Refusal, Scorer, Sheet, SheetHand, Standing};

type Open<'a> = &'a dyn Fn() -> Result<Box<dyn Scorer>, Refusal>;

pub(super) fn score(game: &str, open: Open, hands: &[Hand]) -> Result<Sheet, Refusal> {
    check_count(hands)?;
    let mut sheet = open()?;
    let hands = write(&mut *sheet, hands)?;
    let Standing { totals, places, finished, winners } = sheet.standing();
    Ok(Sheet {
        game: game.to_owned(),
        options: sheet.options(),
        sides: sheet.sides(),
        totals,
        places,
        finished,
        winners,
        next_dealer: sheet.next_dealer(),
        state: sheet.state(),
        hands,
    })
}

/// Scores all hands but the last, and has `read` tell where that one stands.
pub(super) fn position<T>(
    open: Open,
    hands: &[Hand],
    read: impl Fn(&dyn Scorer, &Hand) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    let no_hand = || Code::InvalidRequest.because("position-needs-record").under("/hands");
    let (last, earlier) = hands.split_last().ok_or_else(no_hand)?;
    check_count(hands)?;
    let mut sheet = open()?;
    write(&mut *sheet, earlier)?;
    read(&*sheet, last).map_err(|refusal| refusal.under(format!("/hands/{}", earlier.len())))
}

fn check_count(hands: &[Hand]) -> Result<(), Refusal> {
    if hands.len() > MAX_HANDS {
        return Err(Code::TooLarge.because("too-many-hands").with("limit", MAX_HANDS).under("/hands"));
    }
    Ok(())
}

fn write(sheet: &mut dyn Scorer, hands: &[Hand]) -> Result<Vec<SheetHand>, Refusal> {
    let mut lines = Vec::with_capacity(hands.len());
    for (index, hand) in (0..).zip(hands) {
        let scored = sheet.score(hand).map_err(|refusal| refusal.under(format!("/hands/{index}")))?;
        lines.push(SheetHand::new(index + 1, scored));
    }
    Ok(lines)
}
