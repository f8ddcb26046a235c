-- Opens a file with the set-up that the docs give, waits for its finding, applies
-- the preferred fix, waits for the finding to clear, and saves.
local setup, file = arg[1], arg[2]
vim.opt.runtimepath:append(setup)
vim.lsp.enable("resilvet")
vim.cmd("filetype on")
vim.cmd.edit(vim.fn.fnameescape(file))

local function await(what, condition)
  assert(vim.wait(60000, condition, 10), "timed out waiting for " .. what)
end

await("the finding", function()
  return #vim.diagnostic.get(0) > 0
end)
local finding = vim.diagnostic.get(0)[1]
local line = vim.api.nvim_buf_get_lines(0, finding.lnum, finding.lnum + 1, true)[1]
io.stdout:write(finding.source, " ", finding.code, " at ", line:sub(finding.col + 1), "\n")

vim.api.nvim_win_set_cursor(0, { finding.lnum + 1, finding.col })
vim.lsp.buf.code_action({
  apply = true,
  filter = function(action)
    return action.isPreferred
  end,
})
await("the finding to clear", function()
  return vim.bo.modified and #vim.diagnostic.get(0) == 0
end)
vim.cmd.write()
