package boardimage

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image/color"
	"io"
)

// WriteSVG writes the picture as shapes and text that a drawing program can edit.
func WriteSVG(w io.Writer, p Picture) error {
	var d drawing
	fmt.Fprintf(&d, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[2]g" viewBox="0 0 %[1]d %[2]g"`+
		` font-family="Go, Helvetica, Arial, sans-serif" font-size="%[3]d">`+"\n", pictureWidth, p.height(), textSize)
	p.drawOn(&d)
	d.WriteString("</svg>\n")
	_, err := d.WriteTo(w)
	return err
}

type drawing struct{ bytes.Buffer }

func paint(attribute string, c color.NRGBA) string {
	text := fmt.Sprintf(`%s="#%02x%02x%02x"`, attribute, c.R, c.G, c.B)
	if c.A < 0xFF {
		text += fmt.Sprintf(` %s-opacity="%.2f"`, attribute, float64(c.A)/0xFF)
	}
	return text
}

func (d *drawing) polygon(fill color.NRGBA, corners ...point) {
	fmt.Fprintf(d, `<polygon %s points="`, paint("fill", fill))
	for _, corner := range corners {
		fmt.Fprintf(d, "%.5g,%.5g ", corner.x, corner.y)
	}
	d.Truncate(d.Len() - 1)
	d.WriteString("\"/>\n")
}

func (d *drawing) circle(fill color.NRGBA, centre point, radius float64) {
	fmt.Fprintf(d, `<circle %s cx="%.5g" cy="%.5g" r="%.5g"/>`+"\n", paint("fill", fill), centre.x, centre.y, radius)
}

func (d *drawing) ring(stroke color.NRGBA, centre point, radius, width float64) {
	fmt.Fprintf(d, `<circle fill="none" %s stroke-width="%g" cx="%.5g" cy="%.5g" r="%g"/>`+"\n",
		paint("stroke", stroke), width, centre.x, centre.y, radius)
}

// text states its length, so that the layout holds in whatever font the viewer has.
func (d *drawing) text(fill color.NRGBA, start point, words string) {
	fmt.Fprintf(d, `<text %s x="%.5g" y="%.5g" textLength="%.4g" lengthAdjust="spacingAndGlyphs">`,
		paint("fill", fill), start.x, start.y, textWidth(words))
	_ = xml.EscapeText(d, []byte(words)) // a buffer never fails
	d.WriteString("</text>\n")
}
