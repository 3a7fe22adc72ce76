-- A user's steps in the examples, with dags/inventory.py open. It prints what Neovim then holds, as JSON.

local function wait_for(what, condition)
  assert(vim.wait(60000, condition, 50), "timed out waiting for " .. what)
end

local function rules()
  return vim.tbl_map(function(diagnostic)
    return diagnostic.code
  end, vim.diagnostic.get(0))
end

local function ask(method, text, more)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search(text) > 0, text .. " is not in the file")
  local params = vim.tbl_extend("force", vim.lsp.util.make_position_params(0, "utf-16"), more or {})
  local _, answer = next(assert(vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 60000)))
  return assert(answer.result, vim.inspect(answer))
end

local function session()
  local seen = {}
  wait_for("the finding", function()
    return #rules() > 0
  end)
  seen.findings = rules()
  seen.hover = ask("hover", [[task_id="\zsmerge]]).contents.value
  seen.completion = vim.tbl_map(function(item)
    return item.label
  end, ask("completion", [[trigger_rule="\zs]]).items)

  local finding = vim.diagnostic.get(0)[1]
  local place = { line = finding.lnum, character = finding.col }
  local actions = ask("codeAction", "all_done", { range = { start = place, ["end"] = place }, context = { diagnostics = {} } })
  vim.lsp.util.apply_workspace_edit(actions[1].edit, "utf-16")
  wait_for("the finding to go", function()
    return #rules() == 0
  end)

  vim.lsp.util.apply_workspace_edit(ask("rename", [[task_id="\zsmerge]], { newName = "combine" }), "utf-16")
  vim.cmd("silent wall")
  return seen
end

local ok, result = pcall(session)
io.stdout:write(vim.json.encode(ok and result or { error = result }))
vim.cmd("qall!")
