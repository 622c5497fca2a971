import "./colours.css";
import "./typeface.css";
import "./pages.css";
import "./home.css";

export { default } from "vitepress/theme-without-fonts";
