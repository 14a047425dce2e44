## The models folder

error-model-missing = The model { $model } is not on this computer yet. Download it, or import it from a model pack.
error-model-damaged = The model { $model } cannot be read ({ $detail }). Check and repair it under Settings → Models, or with `zhupi models repair`.
error-model-file-damaged = The model { $model } is damaged: { $file } has been cut short or changed. Your work is not affected. Repair it under Settings → Models or with `zhupi models repair`, or import it again.
error-download = { $model } could not be downloaded from { $endpoint } ({ $detail }). Try again, set a mirror, or import it from a model pack.
error-wrong-model-file = { $file } of { $model } failed its check and was not installed. Try again, or use another mirror or copy.
error-no-model-in-folder = No model was found in { $path }. Choose a model pack, or a folder that is named after a model and holds config.json, vocab.txt and its weights.
error-no-models-to-pack = There are no models on this computer to pack. Download them first, or name those that you want.
error-not-model-pack = { $path } is not a model pack. A pack is the zip file that Zhupi exports on another computer.
error-pack-damaged = The model pack { $path } is incomplete or damaged. Copy it again, and eject the USB stick before you pull it out. The models on this computer are unharmed.
error-pack-too-large = { $path } is too large for its disk. Most USB sticks (FAT32) hold no file over 4 GB: make two packs with fewer models each, or use an exFAT stick.
job-export-models = Export a model pack
job-check-models = Check the models
role-rewriter = Rewriting

## The command line

cli-damaged = damaged
cli-download-help = Use a mirror with `zhupi models mirror URL` or HF_ENDPOINT. Without a network, run `zhupi models export PACK.zip` on another computer and `zhupi models import PACK.zip` here.
cli-pack-written = Packed into { $path }. On the other computer, run `zhupi models import` on it, or choose it under Settings → Models.

## The window

model-is-damaged = Damaged
models-damaged = A model needs repair
models-damaged-detail = Files of { $names } have been cut short or changed. Your work is not affected, and goes on after the repair.
repair-size = Repair (downloads { $size })
check-models = Check the files
models-sound = Every model on this computer is intact.
models-imported = The models have been imported.
pack-detail = Export a pack on a computer that has a network, carry it over on a USB stick, and import it there.
import-pack = Import a model pack
pick-pack = Choose the model pack
pack-file = Model pack
export-pack = Export a model pack
pack-contents = Models to pack
pack-downloads = downloaded first
pack-save = Choose a folder and export ({ $size })
pack-over-fat32 = Most USB sticks (FAT32) hold no file over 4 GB. Make two packs, or use an exFAT stick.
pack-written = Saved as { $path }
own-rewriter = Your own rewriting model
own-rewriter-detail = Optional: a BART fine-tuned for Chinese correction. One that is only pretrained corrects nothing.
own-rewriter-name = Name on Hugging Face
own-rewriter-example = Name on Hugging Face: owner/model
own-rewriter-folder = Choose a folder
own-rewriter-in-use = { $name } rewrites sentences. Remove it from the list above to go back to Zhupi’s own.
