//! Verifies an ad hoc code signature, which Apple silicon requires. The signature holds a SHA-256 of
//! each page of the file. Its layout is big-endian, and is given in `cs_blobs.h` in Apple's XNU.

use anyhow::{Context, Result, ensure};
use goblin::mach::MachO;
use goblin::mach::load_command::CommandVariant;
use sha2::{Digest, Sha256};

const SUPERBLOB: usize = 0xfade_0cc0;
const CODE_DIRECTORY: usize = 0xfade_0c02;
const AD_HOC: usize = 0x2;
const SHA_256: u8 = 2;

pub fn verify(header: &MachO, file: &[u8]) -> Result<()> {
    let start = header.load_commands.iter().find_map(|load| match load.command {
        CommandVariant::CodeSignature(signature) => Some(signature.dataoff as usize),
        _ => None,
    });
    let start = start.context("it has no signature")?;
    let bytes =
        |at: usize, length: usize| file.get(at..at + length).context("its signature is cut short");
    let word = |at| Ok::<_, anyhow::Error>(u32::from_be_bytes(bytes(at, 4)?.try_into()?) as usize);

    let directory = start + word(start + 16)?;
    ensure!(
        word(start)? == SUPERBLOB && word(directory)? == CODE_DIRECTORY,
        "its signature has no code directory"
    );
    let [_, hash_type, _, page_bits] = (word(directory + 36)? as u32).to_be_bytes();
    ensure!(
        word(directory + 12)? & AD_HOC != 0 && hash_type == SHA_256,
        "its signature is not ad hoc with SHA-256"
    );
    let stored = bytes(directory + word(directory + 16)?, 32 * word(directory + 28)?)?;
    let pages = file[..start].chunks(1 << page_bits).flat_map(Sha256::digest);
    ensure!(
        word(directory + 32)? == start && pages.eq(stored.iter().copied()),
        "its signature does not match its contents"
    );
    Ok(())
}

/// Godot's export signs the Intel slice. That needs room for one more load command in the header.
pub fn require_room(header: &MachO) -> Result<()> {
    const HEADER_BYTES: u32 = 32;
    const COMMAND_BYTES: u32 = 16;
    let sections = header.segments.sections().flatten().flatten();
    let first = sections.map(|(section, _)| section.offset).filter(|&offset| offset > 0).min();
    let needed = HEADER_BYTES + header.header.sizeofcmds + COMMAND_BYTES;
    ensure!(first.is_some_and(|first| first >= needed), "its header has no room for a signature");
    Ok(())
}
