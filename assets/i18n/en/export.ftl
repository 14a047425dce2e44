## The types of fault.

fault-missing-character = Missing character
fault-wrong-character = Wrong character
fault-missing-punctuation = Missing punctuation
fault-wrong-punctuation = Wrong punctuation
fault-unclear-subject = Unclear subject
fault-missing-predicate = Missing predicate
fault-missing-object = Missing object
fault-missing-other = Something missing
fault-extra-subject = Extra subject
fault-extra-function-word = Extra function word
fault-extra-other = Extra words
fault-word-order = Word order
fault-verb-object-mismatch = Verb and object do not match
fault-other-mismatch = Words do not match
fault-illogical = Illogical

## A marked essay.

export-number = Student id
export-name = Name
export-overall-comment = Overall comment
export-marks = Marks
export-total = Total
export-unmarked = Not marked
export-fluency = Fluency
export-fluency-excellent = Excellent
export-fluency-average = Average
export-fluency-failing = Failing
export-length =
    { $count ->
        [one] 1 character
       *[other] { $count } characters
    }
export-length-in-words =
    { $count ->
        [one] 1 word
       *[other] { $count } words
    }
export-photos-only = This essay was handed in as photos and has no typed text.

## The review lesson.

export-review-title = Review lesson: { $assignment }
export-review-summary = Essays: { $essays }. Corrections: { $faults }.
export-review-none = No corrections have been accepted yet.
export-review-types = Common faults
export-review-type = Type
export-review-faults = Faults
export-review-pupils = Pupils
export-review-wrong-characters = Commonest wrong characters
export-review-written = Written
export-review-right = Right
export-review-context = As in
export-review-examples = Sentences and their fixes
export-review-fix = Fix:{ " " }

## The sheet of marks.

export-sheet-name = Marks
export-sheet-status = Status
export-sheet-marked = Marked
export-sheet-not-handed-in = Not handed in
export-sheet-criterion = { $criterion } (out of { $maximum })
export-sheet-deduction = Deducted: { $name }
export-sheet-length = Characters (words in English)
export-sheet-faults = Corrections
