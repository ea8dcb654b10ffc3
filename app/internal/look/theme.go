// Package look is the window's theme.
package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// A Mode is the user's choice between light and dark.
type Mode string

// The modes, as they are written in the preferences.
const (
	System Mode = "system"
	Light  Mode = "light"
	Dark   Mode = "dark"
)

// Theme returns the theme for a mode. An unknown mode follows the system.
func Theme(mode Mode) fyne.Theme { return edgewiseTheme{theme.DefaultTheme(), mode} }

// IsDark reports whether the window is dark now.
func IsDark() bool {
	red, _, _, _ := theme.Color(theme.ColorNameBackground).RGBA()
	return red < 0x8000
}

type edgewiseTheme struct {
	fyne.Theme
	mode Mode
}

// colours holds each colour for light and then dark, as 0xRRGGBBAA.
var colours = map[fyne.ThemeColorName][2]uint32{
	theme.ColorNameBackground:          {0xf6f5f1ff, 0x191c21ff},
	theme.ColorNameHeaderBackground:    {0xecebe5ff, 0x22262dff},
	theme.ColorNameMenuBackground:      {0xffffffff, 0x262b33ff},
	theme.ColorNameOverlayBackground:   {0xf6f5f1ff, 0x1f2329ff},
	theme.ColorNameForeground:          {0x22262cff, 0xe8eaedff},
	theme.ColorNameForegroundOnPrimary: {0xffffffff, 0x08211dff},
	theme.ColorNamePlaceHolder:         {0x656b74ff, 0x9aa2adff},
	theme.ColorNameDisabled:            {0x94989dff, 0x737c88ff},
	theme.ColorNamePrimary:             {0x0f7668ff, 0x4cc9b4ff},
	theme.ColorNameHyperlink:           {0x0f7668ff, 0x4cc9b4ff},
	theme.ColorNameFocus:               {0x0f766833, 0x4cc9b433},
	theme.ColorNameSelection:           {0x0f766833, 0x4cc9b440},
	theme.ColorNameButton:              {0xe6e4ddff, 0x2d333cff},
	theme.ColorNameDisabledButton:      {0xefede8ff, 0x20242aff},
	theme.ColorNameInputBackground:     {0xffffffff, 0x2d333cff},
	theme.ColorNameInputBorder:         {0xb4b2a9ff, 0x636d7cff},
	theme.ColorNameSeparator:           {0xdad8d0ff, 0x323842ff},
	theme.ColorNameShadow:              {0x00000022, 0x00000066},
	theme.ColorNameWarning:             {0xa35200ff, 0xf0b35aff},
	theme.ColorNameError:               {0xb3261eff, 0xf58a82ff},
	theme.ColorNameSuccess:             {0x1b7a3dff, 0x6fd293ff},
}

// sizes are a little tighter than Fyne's, so that both panels fit 1366×768.
var sizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameText:           13,
	theme.SizeNameCaptionText:    11.5,
	theme.SizeNameSubHeadingText: 16,
	theme.SizeNameHeadingText:    20,
	theme.SizeNameInnerPadding:   6,
	theme.SizeNameInlineIcon:     18,
	theme.SizeNameLineSpacing:    3,
	theme.SizeNameInputRadius:    6,
}

func (t edgewiseTheme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	switch t.mode {
	case Light:
		variant = theme.VariantLight
	case Dark:
		variant = theme.VariantDark
	}
	pair, ours := colours[name]
	if !ours {
		return t.Theme.Color(name, variant)
	}
	rgba := pair[0]
	if variant == theme.VariantDark {
		rgba = pair[1]
	}
	if name == theme.ColorNameForeground {
		// Fyne draws a menu's shortcuts with the low byte of 0.95 times this
		// colour's alpha, which all but hides them when it is fully opaque.
		return color.RGBA64{R: uint16(rgba>>24) * 0x101, G: uint16(rgba>>16&0xff) * 0x101, B: uint16(rgba>>8&0xff) * 0x101, A: 0xff70}
	}
	return color.NRGBA{R: uint8(rgba >> 24), G: uint8(rgba >> 16), B: uint8(rgba >> 8), A: uint8(rgba)}
}

func (t edgewiseTheme) Size(name fyne.ThemeSizeName) float32 {
	if size, ours := sizes[name]; ours {
		return size
	}
	return t.Theme.Size(name)
}
