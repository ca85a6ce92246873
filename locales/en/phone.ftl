## The phone at a table

phone-title = Your table
phone-scan = Scan the code on your table's card, or sign in.
phone-needs-script = This page needs JavaScript.
phone-read-only = You can follow this table, but not enter its hands.
phone-offline = No signal. Carry on: hands are kept on this phone and sent when it is back.
phone-no-signal = This needs a signal. Try again in a moment.
phone-no-storage = This browser stores nothing. Keep the page open until every hand is sent.
phone-hand-limit =
    { $count ->
        [one] { $count } hand
       *[other] { $count } hands
    }

## Entering a hand

phone-hand = Hand { $number }
phone-kind = How the hand ended
phone-kind-played = Played
phone-kind-conceded = Conceded
phone-kind-redeal = Redeal
phone-kind-passed = All passed
phone-kind-fine = Fine
phone-dealer-sits-out = Deals and sits out
phone-golden = In each of the first three hands, the player after the dealer plays 120, doubled.
phone-points-and-marriages = Card points and marriages
phone-points-taken = Points taken
phone-choose = Choose one.
phone-needed = { page-field-needed }
phone-not-allowed = The rules do not allow this number.
phone-wrong-sum = These must add up to { $number }.
phone-trick-without-points = Someone won a trick but no points
phone-talon = The talon's three cards
phone-talon-size = Choose exactly three cards.
phone-also-bid-about = From 100 up, defenders score only if they bid.
phone-save = Save the hand
phone-saved = Hand { $number } is on the sheet.
phone-cancel = Cancel

## Correcting and confirming

phone-correct = Correct
phone-reason = Why it is corrected (optional)
phone-save-correction = Save the correction
phone-strike = Strike out
phone-strike-ask = Strike this hand out? It will no longer count.
phone-over = The match is over
phone-confirm-about = Check the sheet. Once the result is confirmed, only an organiser or scorer can change it.
phone-who-confirms = Who confirms
phone-confirm = Confirm the result
phone-confirmed = The result is confirmed. Thank you for the game!

## Hands that wait on the phone

phone-waiting = Hand { $number } is waiting to be sent
phone-waiting-about = It is not in the totals yet.
phone-another-table = A hand from another table has not been sent yet.
phone-refused = Hand { $number } needs your attention
phone-conflict = Someone has entered hand { $number } differently.
phone-on-sheet = On the sheet
phone-on-phone = On this phone
phone-keep-stored = The sheet is right
phone-replace = This phone is right
phone-add-next = Both were played: add as hand { $number }
phone-change = Change
phone-retry = Send again
phone-discard = Discard
phone-discard-ask = Discard this phone's version of hand { $number }?
