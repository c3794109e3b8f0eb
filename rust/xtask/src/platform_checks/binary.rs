//! Reads a library's headers: what it runs on, what it exports and what it needs.

use anyhow::{Context, Result, bail, ensure};
use goblin::elf::{self, Elf};
use goblin::mach::load_command::CommandVariant;
use goblin::mach::{self, Mach, SingleArch};
use goblin::pe::{self, PE};

use super::{ENTRY_SYMBOL, signature};
use crate::cross::{GLIBC, MACOS};
use crate::platform::Platform;
use crate::step;

/// Name prefixes of the libraries that come with each system. `api-ms-win-` is Windows 10's C
/// runtime and its API sets.
const WINDOWS_LIBRARIES: &[&str] = &[
    "api-ms-win-",
    "bcryptprimitives.dll",
    "kernel32.dll",
    "ntdll.dll",
    "ole32.dll",
    "oleaut32.dll",
    "user32.dll",
    "userenv.dll",
    "ws2_32.dll",
];
const MACOS_LIBRARIES: &[&str] =
    &["/usr/lib/libsystem.", "/usr/lib/libiconv.", "/usr/lib/libcharset."];
const LINUX_LIBRARIES: &[&str] =
    &["ld-linux-", "libc.so.", "libdl.so.", "libm.so.", "libpthread.so."];

pub fn inspect(platform: Platform, library: &[u8]) -> Result<()> {
    let found = match platform {
        Platform::Windows => windows(library),
        Platform::Macos => macos(library),
        Platform::Linux => linux(library, elf::header::EM_X86_64),
        Platform::LinuxArm64 => linux(library, elf::header::EM_AARCH64),
    };
    let found =
        found.with_context(|| format!("the {} library cannot be shipped", platform.preset()))?;
    step(format_args!(
        "The {} library exports {ENTRY_SYMBOL}, and needs {found}",
        platform.preset()
    ));
    Ok(())
}

fn windows(library: &[u8]) -> Result<String> {
    let pe = PE::parse(library)?;
    let is_x86_64 = pe.header.coff_header.machine == pe::header::COFF_MACHINE_X86_64;
    ensure!(pe.is_lib && is_x86_64, "it is not an x86-64 DLL");
    require_entry(pe.exports.iter().filter_map(|export| export.name))?;
    require_system_libraries(&pe.libraries, WINDOWS_LIBRARIES)
}

fn macos(library: &[u8]) -> Result<String> {
    let Mach::Fat(fat) = Mach::parse(library)? else { bail!("it is not universal") };
    let mut needs = String::new();
    for (cpu, name) in [
        (mach::cputype::CPU_TYPE_X86_64, "Intel"),
        (mach::cputype::CPU_TYPE_ARM64, "Apple silicon"),
    ] {
        let slices = fat.arches()?;
        let index = slices.iter().position(|slice| slice.cputype == cpu);
        let index = index.with_context(|| format!("it has no slice for {name}"))?;
        let SingleArch::MachO(slice) = fat.get(index)? else { bail!("it holds an archive") };
        require_entry(slice.exports()?.iter().filter_map(|export| export.name.strip_prefix('_')))?;
        // The first is the library's own name.
        needs = require_system_libraries(&slice.libs[1..], MACOS_LIBRARIES)?;
        let oldest = slice.load_commands.iter().find_map(|load| match load.command {
            CommandVariant::BuildVersion(build) => Some(build.minos >> 16),
            _ => None,
        });
        let oldest = oldest.context("it does not say which macOS it needs")?;
        ensure!(oldest <= MACOS, "it needs macOS {oldest}");
        if cpu == mach::cputype::CPU_TYPE_ARM64 {
            signature::verify(&slice, slices[index].slice(library))?;
        } else {
            signature::require_room(&slice)?;
        }
    }
    Ok(format!("macOS {MACOS}: {needs}. It is universal, and its ad hoc signature holds"))
}

fn linux(library: &[u8], machine: u16) -> Result<String> {
    let elf = Elf::parse(library)?;
    ensure!(elf.is_lib && elf.header.e_machine == machine, "it is for another processor");
    let exported = elf.dynsyms.iter().filter(|symbol| !symbol.is_import());
    require_entry(exported.filter_map(|symbol| elf.dynstrtab.get_at(symbol.st_name)))?;
    let mut newest = Vec::new();
    for need in elf.verneed.iter().flatten() {
        for name in need.iter().filter_map(|version| elf.dynstrtab.get_at(version.vna_name)) {
            let numbers = name.strip_prefix("GLIBC_").unwrap_or_default().split('.');
            newest = newest.max(numbers.map_while(|number| number.parse::<u32>().ok()).collect());
        }
    }
    let glibc = Vec::from_iter(newest.iter().map(u32::to_string)).join(".");
    ensure!(newest[..] <= GLIBC[..], "it needs glibc {glibc}");
    Ok(format!("glibc {glibc}: {}", require_system_libraries(&elf.libraries, LINUX_LIBRARIES)?))
}

fn require_entry<'a>(mut exports: impl Iterator<Item = &'a str>) -> Result<()> {
    ensure!(exports.any(|name| name == ENTRY_SYMBOL), "it does not export {ENTRY_SYMBOL}");
    Ok(())
}

fn require_system_libraries(needed: &[&str], prefixes: &[&str]) -> Result<String> {
    for name in needed {
        let is_system = prefixes.iter().any(|start| name.to_lowercase().starts_with(start));
        ensure!(is_system, "it needs {name}, which is not part of the system");
    }
    Ok(needed.join(", "))
}
