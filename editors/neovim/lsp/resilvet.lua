-- For Neovim 0.11 or later. Copy this file to lsp/ in your configuration folder,
-- and call vim.lsp.enable("resilvet") in init.lua.
return {
  cmd = { "resilvet", "lsp" },
  filetypes = { "go" },
  root_markers = { "go.work", "go.mod" },
}
