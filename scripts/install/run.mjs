import { execFileSync } from 'node:child_process';

const env = {
  ...process.env,
  NG_CLI_ANALYTICS: 'false',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
};

/** Runs a command in a folder, showing its output, and throws if it fails. */
export function run(cwd, command, ...args) {
  console.log(`\n$ ${command} ${args.join(' ')}`);
  execFileSync(command, args, { cwd, env, stdio: ['ignore', 'inherit', 'inherit'] });
}
