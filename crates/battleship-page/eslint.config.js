import { page, usual } from "../battleship-web/eslint.config.js";

export default [...usual, { ...page, files: ["page/**"] }];
