## The models folder

error-model-missing = 本机还没有模型 { $model }。请下载，或从模型包导入。
error-model-damaged = 无法读取模型 { $model }（{ $detail }）。请在“设置 → 模型”中检查并修复，或运行 `zhupi models repair`。
error-model-file-damaged = 模型 { $model } 已损坏：{ $file } 不完整或被改动过。您的批改不受影响。请在“设置 → 模型”中修复，或运行 `zhupi models repair`，也可以重新导入。
error-download = 无法从 { $endpoint } 下载 { $model }（{ $detail }）。请重试、设置镜像，或从模型包导入。
error-wrong-model-file = { $model } 的 { $file } 未通过校验，没有安装。请重试，或换一个镜像或副本。
error-no-model-in-folder = 在 { $path } 中没有找到模型。请选择模型包，或以模型命名、内含 config.json、vocab.txt 和权重文件的文件夹。
error-no-models-to-pack = 本机还没有可以打包的模型。请先下载，或写明要打包哪些模型。
error-not-model-pack = { $path } 不是模型包。模型包是朱批在另一台电脑上导出的 zip 文件。
error-pack-damaged = 模型包 { $path } 不完整或已损坏。请重新拷贝，并在拔出 U 盘前先弹出。本机已有的模型不受影响。
error-pack-too-large = { $path } 太大，这个磁盘存不下。多数 U 盘（FAT32）不能存放超过 4 GB 的文件：请分成两个模型包，或改用 exFAT 格式的 U 盘。
job-export-models = 导出模型包
job-check-models = 检查模型
role-rewriter = 改写

## The command line

cli-damaged = 已损坏
cli-download-help = 可用 `zhupi models mirror 网址` 或 HF_ENDPOINT 设置镜像。没有网络时，在另一台电脑上运行 `zhupi models export 模型包.zip`，再在本机运行 `zhupi models import 模型包.zip`。
cli-pack-written = 已打包到 { $path }。请在另一台电脑上用 `zhupi models import` 导入，或在“设置 → 模型”中选择它。

## The window

model-is-damaged = 已损坏
models-damaged = 模型需要修复
models-damaged-detail = { $names } 的文件不完整或被改动过。您的批改不受影响，修复后会自动继续。
repair-size = 修复（需下载 { $size }）
check-models = 检查文件
models-sound = 本机的模型都完好。
models-imported = 模型已导入。
pack-detail = 在能上网的电脑上导出模型包，用 U 盘拷到不能上网的电脑，再导入。
import-pack = 导入模型包
pick-pack = 选择模型包
pack-file = 模型包
export-pack = 导出模型包
pack-contents = 要打包的模型
pack-downloads = 会先下载
pack-save = 选择文件夹并导出（{ $size }）
pack-over-fat32 = 多数 U 盘（FAT32）不能存放超过 4 GB 的文件。请分成两个模型包，或改用 exFAT 格式的 U 盘。
pack-written = 已保存为 { $path }
own-rewriter = 自备改写模型
own-rewriter-detail = 可选：经过中文纠错微调的 BART。只做过预训练的模型不会纠错。
own-rewriter-name = Hugging Face 上的名称
own-rewriter-example = Hugging Face 上的名称：作者/模型
own-rewriter-folder = 选择文件夹
own-rewriter-in-use = 当前由 { $name } 改写句子。从上面的列表中删除它，即可改回朱批自带的模型。
