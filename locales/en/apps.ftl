## Tokens

problem-result_final-title = The result is final
problem-result_final-about = The result has been confirmed, or the next round seated. Only the organiser can change it now.
problem-cannot_confirm-title = Cannot confirm
problem-cannot_confirm-about = A result is confirmed once the match is finished, by the organiser or by an opponent of whoever handed it in.
too-many-tokens = A match has at most { $most } tokens. Revoke some first.
token-expired = This token was for a tournament that has finished.
seat-token-moves-only = A seat's token makes that seat's moves and confirms. This needs the table's token.
seat-token-own-seat = This token is for seat { $seat } only.
confirm-needs-seat = Say which seat confirms the result.
confirm-open = The match is not finished, so there is no result to confirm.
confirm-own-result = This side handed in the result, so an opponent or the organiser must confirm it.
