//! What the backbones made of each input. With `ZHUPI_READINGS` naming a file, training and evaluation
//! keep it there, so that a second run encodes nothing.

use std::collections::HashMap;
use std::fs::File;
use std::io::{Read, Write};
use std::path::PathBuf;

use zhupi_domain::{Error, Result};

#[derive(Default)]
pub struct Kept {
    outputs: HashMap<u64, Vec<i8>>,
    /// Records of a key, a length and an output.
    file: Option<(PathBuf, File)>,
}

impl Kept {
    pub fn from_environment() -> Result<Option<Self>> {
        let open = |path: PathBuf| Self::open(path.clone()).map_err(|error| Error::file(&path, error));
        std::env::var_os("ZHUPI_READINGS").map(PathBuf::from).map(open).transpose()
    }

    fn open(path: PathBuf) -> std::io::Result<Self> {
        let mut file = File::options().read(true).append(true).create(true).open(&path)?;
        let (mut bytes, mut outputs) = (Vec::new(), HashMap::new());
        file.read_to_end(&mut bytes)?;
        let mut rest = &bytes[..];
        while let Some((header, body)) = rest.split_at_checked(size_of::<[u64; 2]>())
            && let [key, length] = bytemuck::pod_read_unaligned::<[u64; 2]>(header)
            && let Some((output, next)) = body.split_at_checked(length as usize)
        {
            outputs.insert(key, bytemuck::cast_slice(output).to_vec());
            rest = next;
        }
        // An interrupted run leaves half a record.
        file.set_len((bytes.len() - rest.len()) as u64)?;
        Ok(Self { outputs, file: Some((path, file)) })
    }

    pub fn get(&self, key: u64) -> Option<&[i8]> {
        self.outputs.get(&key).map(Vec::as_slice)
    }

    pub fn put(&mut self, key: u64, output: Vec<i8>) -> Result<()> {
        if let Some((path, file)) = &mut self.file {
            let header = [key, output.len() as u64];
            let record: Vec<u8> =
                [bytemuck::cast_slice::<_, u8>(&header), bytemuck::cast_slice(&output)].concat();
            file.write_all(&record).map_err(|error| Error::file(path, error))?;
        }
        self.outputs.insert(key, output);
        Ok(())
    }
}
