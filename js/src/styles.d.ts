// The build writes styles.js from the board's style sheets and element.css.
declare const STYLES: string;
export default STYLES;
