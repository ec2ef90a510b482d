import { page, tests, usual } from "../battleship-web/eslint.config.js";

export default [
  ...usual,
  { ...page, files: ["js/**", "site/**"] },
  { ...tests, files: ["tests/**", "benches/**"] },
];
