## Other wordings of a sentence

job-rewrite = Find other wordings
other-wordings = Other wordings
key-wordings = Other wordings of the sentence
sentence-place = Sentence { $number } of { $count }
finding-wordings = Looking for other wordings…
sentence-seems-right = The model would leave this sentence as it is.
no-wording = No other wording was found.
wordings-keep = Names, numbers, quotations and the edits that you accepted are never changed.
take-wording = Use this wording
wording-taken = Now reads: { $text }
hint-wordings = Wordings
hint-sentences = Sentences
choose-rewriter = Choose a model…

error-not-chinese-bart = { $model } is not a Chinese BART model. Its config.json must say “bart”, and its vocab.txt must hold Chinese characters.
error-no-sentence = The essay has no such sentence in Chinese.
error-wording-outdated = The essay’s text has changed. Ask for other wordings again.
