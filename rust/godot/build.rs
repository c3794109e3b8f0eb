fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "macos") {
        // An export signs the library, which adds to its header. Zig would leave no room for that.
        println!("cargo::rustc-link-arg-cdylib=-Wl,-headerpad,0x1000");
    }
}
