/** The bundler writes every script of the package to one directory, beside the site. */
export const packageDirectory: string = import.meta.dirname;
