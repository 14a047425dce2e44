mod filing;
mod tag_sheets;
