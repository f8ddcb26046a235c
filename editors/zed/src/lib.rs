//! Zed starts only the language servers that an extension names.

use zed_extension_api as zed;

struct Resilvet;

impl zed::Extension for Resilvet {
    fn new() -> Self {
        Resilvet
    }

    fn language_server_command(
        &mut self,
        _: &zed::LanguageServerId,
        worktree: &zed::Worktree,
    ) -> zed::Result<zed::Command> {
        Ok(zed::Command {
            command: worktree.which("resilvet").ok_or("resilvet is not on PATH")?,
            args: vec!["lsp".into()],
            env: worktree.shell_env(),
        })
    }
}

zed::register_extension!(Resilvet);
