## Recordings that cannot be read

file-not-recording = 这不是朱批能读取的录音。请使用 wav、mp3、m4a、flac、ogg、opus、webm、amr 或 mp4。
file-no-sound-track = 这个视频没有声音轨道。
file-sound-codec = 声音的格式是 { $codec }，朱批无法解码。请另存为 mp3、m4a 或 wav。
file-silk = 这是微信或 QQ 的语音消息（SILK），朱批无法解码。请让学生改用手机的录音机，再发送文件。
file-recording-damaged = 录音已损坏，或未保存完整（{ $detail }）。请重新获取。
file-recording-too-large = 文件超过 { $limit_mb } MB。请只保存声音，格式用 mp3 或 m4a。
file-recording-too-long = 录音超过 { $minutes } 分钟。请剪成几段。

## Models

role-chinese = 中文
role-english = 英文
role-entailment = 简答题
role-speech = 语音
speech-model = 语音识别
speech-model-detail = 选用时，或第一次转写录音时才下载。
speech-model-sizes = 每大一号，用时为两到三倍，识别也更准。推荐 Whisper small。已有的转写不会改变。

## The command line

cli-no-speech = 没有听到说话声。
cli-speech-facts =
    每分钟 { $rate } { $language ->
        [zh] 字
       *[en] 词
    }，停顿 { $pauses } 次。由 { $model } 转写。
