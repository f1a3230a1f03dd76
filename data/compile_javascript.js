// Checks the syntax of a program's files, and writes the package.json that tells Node whether those
// called .js are CommonJS or ES modules. Older versions of Node cannot find that out themselves.
//
// Usage: node compile_javascript.js FOLDER
'use strict';

const fs = require('fs');
const path = require('path');
const vm = require('vm');

/** What the parser says of CommonJS that may be a valid ES module. */
const SIGNS_OF_A_MODULE = /import|export|await|already been declared/;

function* filesIn(folder) {
  for (const entry of fs.readdirSync(folder, {withFileTypes: true})) {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) yield* filesIn(file);
    else if (/\.[cm]?js$/.test(file)) yield file;
  }
}

/** The place, the line and the message, without the frames of this script. */
function complaintIn(trace) {
  return trace.split(/\n {4}at /)[0] + '\n';
}

function complaintAsCommonJs(file, text) {
  try {
    const parameters = ['exports', 'require', 'module', '__filename', '__dirname'];
    vm.compileFunction(text, parameters, {filename: file});
    return '';
  } catch (error) {
    return complaintIn(error.stack);
  }
}

function complaintAsModule(file, text) {
  const check = require('child_process').spawnSync(
      process.execPath, ['--check', '--input-type=module'], {input: text, encoding: 'utf8'});
  if (check.error) throw check.error;
  return check.status === 0 ? '' : complaintIn(check.stderr.replace('[stdin]', () => file));
}

let type = 'commonjs';
for (const file of filesIn(process.argv[2])) {
  const text = fs.readFileSync(file, 'utf8');
  const extension = path.extname(file);
  let complaint = (extension === '.mjs' ? complaintAsModule : complaintAsCommonJs)(file, text);
  if (extension === '.js' && SIGNS_OF_A_MODULE.test(complaint)) {
    complaint = complaintAsModule(file, text);
    type = 'module';
  }
  if (complaint) {
    fs.writeSync(2, complaint);
    process.exit(1);
  }
}
fs.writeFileSync('package.json', JSON.stringify({type}));
