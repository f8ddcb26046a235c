// Starts `resilvet lsp` for Go files. All the work is the server's.
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

async function start() {
  const settings = vscode.workspace.getConfiguration("resilvet");
  const command = settings.get("path");
  client = new LanguageClient(
    "resilvet",
    "resilvet",
    { command, args: ["lsp", ...settings.get("flags")] },
    { documentSelector: [{ scheme: "file", language: "go" }] },
  );
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage(
      `Could not start "${command} lsp". Install resilvet, or set resilvet.path to its full path.`,
    );
  }
}

async function stop() {
  if (client?.isRunning()) {
    await client.dispose();
  }
}

exports.activate = (context) => {
  // One restart waits for the last, so that two servers never run at once.
  let running = start();
  const restart = () => (running = running.finally(stop).finally(start));
  context.subscriptions.push(
    vscode.commands.registerCommand("resilvet.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("resilvet") && restart()),
  );
  return running;
};

exports.deactivate = stop;
