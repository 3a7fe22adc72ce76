// The colours that VS Code's default themes give a webview, as far as the panel uses them.
export const THEMES = {
  light: {
    classes: ["vscode-light"],
    colours: {
      "editor-background": "#ffffff",
      "editor-foreground": "#3b3b3b",
      "textLink-foreground": "#005fb8",
      focusBorder: "#005fb8",
      "button-background": "#005fb8",
      "button-foreground": "#ffffff",
      "button-hoverBackground": "#0258a8",
    },
  },
  dark: {
    classes: ["vscode-dark"],
    colours: {
      "editor-background": "#1f1f1f",
      "editor-foreground": "#cccccc",
      "textLink-foreground": "#4daafc",
      focusBorder: "#0078d4",
      "button-background": "#0078d4",
      "button-foreground": "#ffffff",
      "button-hoverBackground": "#026ec1",
    },
  },
  "high-contrast": {
    classes: ["vscode-high-contrast"],
    colours: {
      "editor-background": "#000000",
      "editor-foreground": "#ffffff",
      "textLink-foreground": "#21a6ff",
      focusBorder: "#f38518",
      contrastBorder: "#6fc3df",
      contrastActiveBorder: "#f38518",
      "button-background": "#000000",
      "button-foreground": "#ffffff",
      "button-hoverBackground": "#000000",
    },
  },
  "high-contrast-light": {
    classes: ["vscode-high-contrast", "vscode-high-contrast-light"],
    colours: {
      "editor-background": "#ffffff",
      "editor-foreground": "#292929",
      "textLink-foreground": "#0f4a85",
      focusBorder: "#006bbd",
      contrastBorder: "#0f4a85",
      contrastActiveBorder: "#006bbd",
      "button-background": "#0f4a85",
      "button-foreground": "#ffffff",
      "button-hoverBackground": "#0f4a85",
    },
  },
};

export type ThemeName = keyof typeof THEMES;
