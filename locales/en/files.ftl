file-results-sheet = Results

file-at-row = Row { $row }: { $cause }
file-as-a-whole = The file cannot be imported: { $cause }

## Causes, which follow one of the two openings above

file-too-large = it is larger than { $max } MiB.
file-too-many-rows = it has more than { $max } rows.
file-too-many-columns = there is a cell beyond column { $max }.
file-unpacks-too-large = the workbook unpacks to more than { $max } MiB, or has too many sheets or styles. Copy the table to a new workbook, or save it as CSV.
file-unsupported-format = it is neither CSV nor XLSX. Save it as one of those, without a password.
file-damaged-workbook = the workbook is damaged or incomplete. Save it again as XLSX or CSV.
file-unclear-encoding = the encoding is unclear: a word reads “{ $cyrillic }” in windows-1251 and “{ $western }” in windows-1252. Name the encoding, or save the file as UTF-8.
file-wrong-encoding = the text is not valid in the encoding { $encoding }. Save the file as UTF-8.
file-unclosed-quote = a quotation mark is opened and never closed.
file-no-rows = it has no rows of data.
file-no-header = a header row is needed, and these columns were not found: { $english }.
file-repeated-column = two columns are headed “{ $title }”. Rename or remove one.
file-unclear-column = “{ $title }” can mean a seat or a finishing place. Rename the column to “seat” or “place”.
file-no-such-sheet = the workbook has no visible sheet “{ $name }”.
file-several-sheets = the sheets “{ $first }” and “{ $second }” both have the columns. Name the sheet to read.
file-extra-cells = there are more cells than the header has. A name or a number that holds the separator needs quotation marks around it.
file-repeated-name = “{ $name }” is also in row { $first }. Remove one, or if they are two people, tell them apart by name or with a player_id column.
file-twice-in-round = “{ $name }” is already in this round, in row { $first }. Remove one, or if they are two people, tell them apart by name or with a player_id column.
file-seat-taken = this seat is already taken, in row { $first }.

## Causes in one cell

file-empty = the column “{ $title }” is empty.
file-not-a-number = “{ $value }” in the column “{ $title }” is not a number.
file-not-whole = “{ $value }” in the column “{ $title }” is not a whole number.
file-too-precise = “{ $value }” in the column “{ $title }” has more than four decimals.
file-out-of-range = “{ $value }” in the column “{ $title }” must be from { $min } to { $max }.
file-unclear-decimal-mark = “{ $value }” in the column “{ $title }” may have a decimal mark or a thousands separator. Name the decimal mark, or write the number without a separator.
file-not-yes-or-no = “{ $value }” in the column “{ $title }” must be yes, no or empty.
file-unknown-word = “{ $value }” in the column “{ $title }” must be empty, or one of: { $known }.
file-cancelled-with-result = the table is “{ $value }”, and yet has a result. Clear the result, or the column “{ $title }”.
file-too-long = “{ $value }” in the column “{ $title }” is longer than { $max } characters.
file-broken-text = “{ $value }” in the column “{ $title }” has an unreadable character.
file-date = the column “{ $title }” holds a date or a time. Format the cell as a number or as text, and type it again.
file-formula-error = the column “{ $title }” holds the formula error { $value }.
