## Recordings that cannot be read

file-not-recording = It is not a recording that Zhupi can read. Use wav, mp3, m4a, flac, ogg, opus, webm, amr or mp4.
file-no-sound-track = This video has no sound track.
file-sound-codec = Its sound is stored as { $codec }, which Zhupi cannot decode. Save it as mp3, m4a or wav.
file-silk = It is a WeChat or QQ voice message (SILK), which Zhupi cannot decode. Ask for a file from the phone’s recorder instead.
file-recording-damaged = The recording is damaged or was cut off before it was saved ({ $detail }). Ask for it again.
file-recording-too-large = It holds more than { $limit_mb } MB. Save its sound alone, as mp3 or m4a.
file-recording-too-long = It is longer than { $minutes } minutes. Cut it into shorter recordings.

## Models

role-chinese = Chinese
role-english = English
role-entailment = Short answers
role-speech = Speech
speech-model = Speech recognition
speech-model-detail = It is downloaded when you pick it, or when a recording first needs it.
speech-model-sizes = Each size takes two to three times as long as the one before, and gets more words right. Whisper small is recommended. Existing transcripts stay as they are.

## The command line

cli-no-speech = No speech was heard.
cli-speech-facts =
    { $rate } { $language ->
        [zh] characters
       *[en] words
    } a minute, { $pauses ->
        [one] 1 pause
       *[other] { $pauses } pauses
    }. Heard by { $model }.
