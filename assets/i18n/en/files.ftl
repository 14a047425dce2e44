## Why a file could not be read. The file's name is shown before these.

file-not-found = The file was not found.
file-permission-denied = Zhupi is not allowed to read it. Check its permissions, or close the program that has it open.
file-io = It could not be read: { $detail }
file-empty = It is empty.
file-too-large = It holds more than { $limit_mb } MB. Split it, or shrink its pictures.
file-unsupported-format = Zhupi cannot read this kind of file here. Save it as .docx, PDF or plain text.
file-damaged = The file is damaged ({ $detail }). Open it in the program that made it and save it again.
file-encrypted = It is protected by a password. Save a copy without one.
file-scan-without-text = It is a scan or a photo with no text in it. Use the Word original, or recognise the text (OCR) first.
file-no-questions = No questions were found. Number them (1. 2. 3.) and try again.
file-bad-line = Line { $line } cannot be read: { $detail }
file-unreadable-text = The PDF's fonts do not say which characters they draw, so its text cannot be read. Use the Word original.
file-too-many-pages = It has more than { $limit } pages. Split it.
file-too-long = It holds more than { $limit } characters. Split it.
file-nested-too-deeply = Its XML is nested more than { $limit } levels deep.
file-no-question-column = No column holds the questions. Head that column “Question” or “题干”.
file-bad-marks = Row { $line } gives “{ $value }” as the marks. Write a number, or leave the cell empty.
file-xml-entities = Its XML defines entities of its own, which Zhupi does not expand. Export it again without them.
file-photo-format = Zhupi cannot show { $format } photos. Save it as JPEG or PNG.
file-archive-format = Zhupi cannot open { $format } archives. Unpack it first, or pack it as a zip.
file-too-many-files = One import takes { $limit } files at most. Import them in parts.
file-zips-too-deep = It lies inside { $limit } other zips. Unpack it first.
file-no-essay-column = No column holds essays. Head that column “Essay” or “作文”.
file-essay-too-long = The essay at line { $line } holds more than { $limit } characters.
file-no-pupils = No names were found. Write one pupil a line, or head a column “Name” or “姓名”.
file-too-many-pupils = It lists more than { $limit } pupils. Split it by class.
file-no-name-in-line = Line { $line }, “{ $value }”, names no pupil. Add the name, or remove the line.
file-number-rounded = Line { $line } gives “{ $value }” as the id: a spreadsheet has rounded it. Use the original workbook, or format that column as text.
file-number-twice = Line { $line } gives the id { $value } to a second pupil. Correct it, or import one class at a time.
file-disk-full = The disk is full. Free some space, or choose another disk.
file-read-only = That disk or folder is read-only. Choose another one.
file-too-many-lines = It holds more than { $limit } lines. Split it.
file-line-too-long = Line { $line } holds more than { $limit } characters. Break it into paragraphs.
file-too-many-questions = It holds more than { $limit } questions. Split it.
file-too-many-entries = It packs more than { $limit } files. Pack it in parts.
file-expands-too-far = It would unpack to more than { $limit_mb } MB, so it was not opened.
file-sheet-too-wide = Its cells are spread over more than { $limit } places. Delete stray cells far from the table, or save it as .xlsx.
file-too-many-pixels = The picture has more than { $megapixels } million pixels. Shrink it.
file-too-intricate = It holds far more markup or drawing than Zhupi reads. Split it, or save its text as a new file.
file-leaves-folder = It is a link to a place outside the folder, so it was not followed. Add that file or folder itself.

## What to check in a paper.

warning-total-differs = The paper states { $stated } marks, but its sections and questions add up to { $found }.
warning-section-total-differs = “{ $title }” states { $stated } marks, but its questions add up to { $found }.
warning-parts-differ = Question { $number } states { $stated } marks, but its parts add up to { $found }.
warning-marks-missing =
    { $count ->
        [one] One question has no marks.
       *[other] { $count } questions have no marks.
    }
warning-number-skipped = Question { $number } follows question { $after }. One may be missing, or joined to its neighbour.
warning-empty-question = Question { $number } has no text.
warning-unreadable-formulas =
    { $count ->
        [one] One MathType or Equation Editor formula cannot be read. It is shown as ⟦ƒ⟧.
       *[other] { $count } MathType or Equation Editor formulas cannot be read. They are shown as ⟦ƒ⟧.
    }
warning-scanned-text = This is a scan whose text was recognised by machine. Check its numbers and wording.
warning-unreadable-pages =
    { $count ->
        [one] One page has no readable text and was left out.
       *[other] { $count } pages have no readable text and were left out.
    }
warning-unreadable-characters =
    { $count ->
        [one] One character cannot be read. It is shown as □.
       *[other] { $count } characters cannot be read. They are shown as □.
    }
warning-pictures-left-out =
    { $count ->
        [one] One picture cannot be shown. See the original file.
       *[other] { $count } pictures cannot be shown. See the original file.
    }
