/* The css-color-names package: "#rrggbb" for each name. */
declare const colors: Record<string, string>;
export = colors;
