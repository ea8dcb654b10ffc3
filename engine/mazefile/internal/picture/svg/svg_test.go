package svg

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"edgewise/engine"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
)

const testSide = 200

func decodePNG(data []byte) (image.Image, error) { return png.Decode(bytes.NewReader(data)) }

func drawText(t testing.TB, text string) (image.Image, string, error) {
	in := &reader.Input{Ctx: t.Context(), Data: []byte(text)}
	picture, err := render(in, decodePNG, testSide)
	return picture, strings.Join(in.List(), "; "), inputfile.Named("f", err)
}

// page wraps elements in a page of 10×10, which is 20 pixels a unit.
func page(body string) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 10 10">` + body + `</svg>`
}

func shade(picture image.Image, x, y int) int {
	return int(color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y)
}

// Each of these is a black wall from 2,4 to 8,6 of a page of 10×10, and nothing else.
func spellingsOfAWall() map[string]string {
	const line, box = `x1="2" y1="5" x2="8" y2="5"`, `<rect x="2" y="4" width="6" height="2"/>`
	const pen = ` stroke="black" stroke-width="2" fill="none"/>`
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(`<?xml version="1.0" encoding="UTF-16"?>` + page(box))
	return map[string]string{
		"line":               page(`<line ` + line + pen),
		"square caps":        page(`<line x1="3" y1="5" x2="7" y2="5" stroke-linecap="square"` + pen),
		"square dots":        page(`<path d="M3 5h0M5 5v0M7 5L7 5" stroke-linecap="square"` + pen),
		"two-point polyline": page(`<polyline points="2,5 8,5"` + pen),
		"polygon":            page(`<polygon points="2 4,8 4 8,6 2,6"/>`),
		"terse path":         page(`<path d="m2 4 6E0 0v.5.5 1e+0l-6-0z"/>`),
		"line after close":   page(`<path d="M2 4H8V6zV6H8z"/>`),
		"flat arcs":          page(`<path d="M2 4A0 0 0 018 4a1 1 0 000 0A1 1 0 108 4V6H2z"/>`),
		"even-odd":           page(`<path fill-rule="evenodd" d="M2 4H8V8H2zM2 6H8V8H2z"/>`),
		"dashes":             page(`<path d="M0 5H10" stroke-dasharray="6,4" stroke-dashoffset="-2"` + pen),
		"abutting boxes":     page(`<path d="M2 4h2.52v2H2z"/><path d="M4.53 4H8v1.02H4.53z"/><path d="M4.53 5.03H8V6H4.53z"/>`),
		"scaled stroke":      page(`<g transform="scale(2)"><path d="M1 2.5H4" stroke="#000"/></g>`),
		"stretched stroke":   page(`<path transform="scale(.5,2)" d="M4 2.5H16" stroke="#000"/>`),
		"fixed stroke":       page(`<path transform="scale(2)" vector-effect="non-scaling-stroke" d="M1 2.5H4"` + pen),
		"nested transforms":  page(`<g transform="translate(1) rotate(90 4 5)"><path transform="matrix(1 0 0 1 0 2)" d="M4 0v6"` + pen + `</g>`),
		"per cent":           page(`<rect x="20%" y="40%" width="60%" height="20%"/>`),
		"painted over":       page(`<rect width="100%" height="100%" fill="#fff"/><path d="M2 4H8V9H2z"/><path fill="white" d="M0 6.01H10V10H0z"/>`),
		"style attribute":    page(`<line style="stroke: rgb(0 0 0 / 100%); stroke-width: 2px" stroke="none" ` + line + `/>`),
		"sheet after use":    page(`<line class="a wall" ` + line + `/><style><![CDATA[/* } */ .wall{stroke:#000f}]]> line{stroke:none;stroke-width:2}</style>`),
		"selectors": page(`<style>#m > g line, p {stroke:black!important} svg>line{stroke-width:9} *{stroke-width:2} line:hover{stroke:red}</style>` +
			`<g id="m"><g><a><line style="stroke:none" ` + line + `/></a></g></g>`),
		"variables":      page(`<style>:root{--wall:hsl(0,0%,0%)}</style><line stroke="var(--wall)" stroke-width="var(--w, 2)" ` + line + `/>`),
		"current colour": page(`<g fill="currentColor" color="white"><g color="black">` + box + `</g></g>`),
		"gradient":       page(`<linearGradient id="a"><stop/><stop stop-color="#000"/></linearGradient><linearGradient id="b" href="#a"/><g fill="url(#b)">` + box + `</g>`),
		"use":            page(`<use xlink:href="#w" x="2" y="5" stroke="black"/><defs><path id="w" d="M0 0h6" stroke-width="2"/></defs>`),
		"symbol":         page(`<symbol id="w" viewBox="0 0 3 1"><rect width="3" height="1"/></symbol><use href="#w" x="2" y="4" width="6" height="2"/>`),
		"nested svg":     page(`<svg x="2" y="4" width="6" height="2" viewBox="5 5 1 1" preserveAspectRatio="none"><rect x="5" y="5" width="1" height="1"/></svg>`),
		"clipped":        page(`<clipPath id="c">` + box + `</clipPath><path clip-path="url(#c)" d="M0 0H10V10H0z"/>`),
		"hidden things":  page(box + `<g display="none"><circle r="9"/></g><circle r="9" visibility="hidden"/><circle r="9" opacity="0"/><circle r="9" fill="transparent"/>`),
		"switch":         page(`<switch><foreignObject/>` + box + `<circle r="9"/></switch>`),
		"moved viewBox":  `<svg width="100%" viewBox="-5,-5,10,10"><rect x="-3" y="-1" width="6" height="2"/></svg>`,
		"tiny viewBox":   `<svg viewBox="0 0 .01 .01"><path d="M.002 .005H.008" stroke="black" stroke-width=".002"/></svg>`,
		"huge viewBox":   `<svg width="5cm" height="50mm" viewBox="0 0 1e9 1e9"><rect x="2e8" y="4e8" width="6e8" height="2e8"/></svg>`,
		"letterboxed":    `<svg width="90" height="90" viewBox="0 0 10 2"><rect x="2" width="6" height="2"/></svg>`,
		"units":          `<svg width="10in" height="720pt"><rect x="2in" y="101.6mm" width="36pc" height="192"/></svg>`,
		"prefixed":       `<s:svg xmlns:s="http://www.w3.org/2000/svg" xmlns:e="editor" viewBox="0 0 10 10"><e:circle r="9"/><s:path e:fill="x" d="M2 4H8V6H2z"/></s:svg>`,
		"prolog": "\uFEFF<?xml version=\"1.0\" encoding=\"iso-8859-1\"?>\r\n<!-- <a> -->\r\n<!DOCTYPE svg PUBLIC \"-//W3C//DTD SVG 1.1//EN\" \"svg11.dtd\" " +
			`[<!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY six '6'>]><svg xmlns="&ns;" viewBox="0 0 10 10"><path d="M2 4h&six;V6H2z"/></svg>`,
		"UTF-16": wide,
	}
}

func TestEverySpellingOfAWall(t *testing.T) {
	for name, text := range spellingsOfAWall() {
		picture, notes, err := drawText(t, text)
		if err != nil || notes != "" || !inputfile.IsSVG([]byte(text)) || picture.Bounds() != image.Rect(0, 0, testSide, testSide) {
			t.Errorf("%s: %v, notes %q, matches %v", name, err, notes, inputfile.IsSVG([]byte(text)))
			continue
		}
		wrong := 0
		for i := range testSide * testSide {
			at := image.Pt(i%testSide, i/testSide)
			if isWall := at.In(image.Rect(40, 80, 160, 120)); (shade(picture, at.X, at.Y) == 0) != isWall {
				wrong++
			}
		}
		if wrong > 0 {
			t.Errorf("%s: %d pixels are wrong", name, wrong)
		}
	}
}

func TestAHairlineStaysAWall(t *testing.T) {
	picture, _, err := drawText(t, page(`<circle cx="5" cy="5" r="4" fill="none" stroke="black" stroke-width=".001"/>`))
	if err != nil {
		t.Fatal(err)
	}
	seen := map[image.Point]bool{}
	for open := []image.Point{{100, 100}}; len(open) > 0; open = open[1:] {
		if at := open[0]; !at.In(picture.Bounds()) {
			t.Fatal("a diagonal walk leaves the circle")
		} else if !seen[at] && shade(picture, at.X, at.Y) > 0 {
			seen[at] = true
			for i := range 9 {
				open = append(open, at.Add(image.Pt(i%3-1, i/3-1)))
			}
		}
	}
	if len(seen) < 19_000 {
		t.Errorf("only %d pixels are inside", len(seen))
	}
}

func TestThePageFitsTheDrawing(t *testing.T) {
	for text, want := range map[string]image.Point{
		`<svg><rect x="500" y="-90" width="96" height="46"/></svg>`:                           {200, 100},
		`<svg style="background:black" width="1" height="4"><circle r="1" fill="red"/></svg>`: {50, 200},
		page(`<path stroke="red" d="` + strings.Repeat("M0 0h1", 1250) + `"/>`):               {600, 600},
	} {
		if picture, _, err := drawText(t, text); err != nil || picture.Bounds().Size() != want {
			t.Errorf("%.60s: want %v: %v", text, want, err)
		} else if isDark := shade(picture, want.X-1, want.Y-1) == 0; isDark != strings.Contains(text, "background") {
			t.Errorf("%.60s has the wrong background", text)
		}
	}
}

func TestWhatIsLeftOutIsNoted(t *testing.T) {
	// Were the linked picture read, it would blacken the page.
	var dark bytes.Buffer
	linked := filepath.Join(t.TempDir(), "dark.png")
	if err := errors.Join(png.Encode(&dark, image.NewGray(image.Rect(0, 0, 1, 1))), os.WriteFile(linked, dark.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	for body, want := range map[string]string{
		`<text>Start</text>`: "text",
		`<image width="10" height="10" href="` + linked + `"/>`:               "linked pictures",
		`<style>@import "walls.css";</style>`:                                 "linked style sheets",
		`<style>line:nth-child(2){stroke:red}</style>`:                        "complex style rules",
		`<pattern id="p"/><circle r="20" fill="url(#p)"/>`:                    "patterns",
		`<g mask="url(#m)" filter="url(#f)"/>`:                                "masks, filters",
		`<clipPath id="c"><circle r="1"/></clipPath><g clip-path="url(#c)"/>`: "clipping",
		`<path d="M0 0h1" marker-end="url(#m)"/>`:                             "arrowheads",
		`<script>draw()</script>`:                                             "scripts",
	} {
		picture, notes, err := drawText(t, page(`<circle r="1"/>`+body))
		if err != nil || notes != "left out the drawing's "+want || shade(picture, 100, 100) != 255 {
			t.Errorf("%s: %v, notes %q", body, err, notes)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	doubling := `<defs><g id="0"/>`
	for i := range 40 {
		doubling += fmt.Sprintf(`<g id="%d"><use href="#%d"/><use href="#%[2]d"/></g>`, i+1, i)
	}
	for text, want := range map[string]string{
		page(""):                                    "the SVG drawing is blank",
		page("<text>#S.E#</text>"):                  "blank without its text",
		page("\n<circle r='1'/>")[:110]:             "f:2: the SVG drawing is truncated",
		page("\n\n<g></a>"):                         "f:3: the SVG drawing is damaged",
		page("\n<path d='M0 0L1 x2'/>"):             `f:2: the data of a <path> cannot be read: "L1 x2"`,
		page("<line x1='NaN'/>"):                    `the x1 of a <line> cannot be read: "NaN"`,
		page("<g stroke='blak'/>"):                  `the stroke of a <g> cannot be read: "blak"`,
		page("<g transform='scale(1,2,3)'/>"):       "the transform of a <g>",
		page("<path d='M0 0H1e9V1'/>"):              "larger than the page",
		page("<use href='walls.svg#a'/>"):           `"walls.svg#a", which is not in this file`,
		page("<g id='a'><use href='#a'/></g>"):      "nested deeper than the limit",
		page(strings.Repeat("<g>", 101)):            "nested deeper than the limit",
		page(doubling + `</defs><use href="#40"/>`): "limit of 500,000 elements",
		page(`<clipPath id="c"><g clip-path="url(#c)"/></clipPath><g clip-path="url(#c)"/>`):                   "nested deeper than the limit",
		page(`<path stroke="red" stroke-dasharray=".1" d="M0 0h300000"/>`):                                     "too complex",
		`<svg width="20000" height="20000"/>`:                                                                  "20000×20000 pixels, more than the limit",
		`<!DOCTYPE svg [<!ENTITY a SYSTEM "walls.txt">]><svg>&a;</svg>`:                                        "invalid character entity &a;",
		`<!DOCTYPE svg [<!ENTITY a "` + strings.Repeat("a", 9000) + `">]>` + page(strings.Repeat("&a;", 9000)): "limit of 64 MiB",
	} {
		if _, _, err := drawText(t, text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.200s: got %v, want %s", text, err, want)
		}
	}
}

func TestOtherTextsDoNotMatch(t *testing.T) {
	for _, text := range []string{"", "<", "<graphml><svg/></graphml>", "<html><svg/>", "<..>\n#<svg>", "a <svg>", "<!-- <svg> --><map/>"} {
		if inputfile.IsSVG([]byte(text)) {
			t.Errorf("%q is taken for SVG", text)
		}
	}
}

func TestDrawingStopsAtEachStage(t *testing.T) {
	for _, stage := range []string{"Reading the drawing", "Drawing the picture"} {
		ctx, cancel := context.WithCancel(t.Context())
		in := &reader.Input{Ctx: ctx, Data: []byte(page(`<circle r="1"/><circle r="2"/>`)), Report: func(p engine.Progress) {
			if p.Stage == stage {
				cancel()
			}
		}}
		if _, err := render(in, decodePNG, testSide); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", stage, err)
		}
		cancel()
	}
}

// randomShape has no joints, where two programs may differ.
func randomShape(random *rand.Rand) string {
	n := func() float64 { return 1 + 8*random.Float64() }
	shapes := []string{
		fmt.Sprintf(`path fill="none" d="M%f %fA%f %f %f %d%d%f %f"`, n(), n(), n(), n(), 20*n(), random.IntN(2), random.IntN(2), n(), n()),
		fmt.Sprintf(`path stroke="none" d="M%f %fq%f %f 2 2t-2 1C%f %f 5 5 3 3s1 1 4 0z"`, n(), n(), n(), n(), n(), n()),
		fmt.Sprintf(`rect x="%f" y="%f" width="%f" height="%f" rx="%f"`, n()/2, n()/2, n(), n(), n()/3),
		fmt.Sprintf(`ellipse fill="none" cx="%f" cy="%f" rx="%f" ry="%f"`, n(), n(), n(), n()),
		fmt.Sprintf(`polygon stroke="none" fill-rule="evenodd" points="%f,%f %f,%f %f,%f 1,1 9,2 5,9"`, n(), n(), n(), n(), n(), n()),
	}
	return fmt.Sprintf(`<g stroke="black" stroke-width=".3" transform="rotate(%f 5 5) skewX(%f)"><%s/></g>`, 40*n(), 2*n(), shapes[random.IntN(len(shapes))])
}

func TestShapesAreAsLibrsvgDrawsThem(t *testing.T) {
	if _, err := exec.LookPath("rsvg-convert"); err != nil {
		t.Skip("skipped: rsvg-convert is not installed")
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		text := page(`<circle r="1"/>` + randomShape(random) + randomShape(random))
		oracle := exec.CommandContext(t.Context(), "rsvg-convert", "-b", "white", "-w", "200", "-h", "200")
		oracle.Stdin = strings.NewReader(text)
		data, err1 := oracle.Output()
		want, err2 := decodePNG(data)
		got, _, err3 := drawText(t, text)
		if err := errors.Join(err1, err2, err3); err != nil {
			t.Fatal(err)
		}
		wrong := 0
		for i := range testSide * testSide {
			if difference := shade(got, i%testSide, i/testSide) - shade(want, i%testSide, i/testSide); max(difference, -difference) > 250 {
				wrong++
			}
		}
		if wrong > 40 {
			t.Errorf("%d pixels differ in %s", wrong, text)
		}
	}
}

// A stroke may never stray far from its points, however degenerate they are.
func TestDegenerateShapesStayInPlace(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	among := func(choices string) string {
		list := strings.Fields(choices)
		return list[random.IntN(len(list))]
	}
	for range 200 {
		data := "M5 5"
		for range 4 {
			letter := among("m l h v c s q t a z")
			data += letter
			for i := range arity(letter[0]) {
				switch {
				case letter == "a" && (i == 3 || i == 4):
					data += among("0 1") + " "
				case letter == "a" && i < 2:
					data += among("0 .1 -.1") + " "
				default:
					data += among("0 0 1e-9 -1e-4 .001 .1 -.1") + " "
				}
			}
		}
		text := page(`<rect width=".1" height=".1" x="5" y="5"/><path stroke="black" stroke-width=".2" stroke-linecap="` + among("butt round square") +
			`" stroke-linejoin="` + among("miter round bevel") + `" stroke-dasharray="` + among("none 0 0,.2 .1") + `" d="` + data + `"/>`)
		picture, _, err := drawText(t, text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		for i := 50; i < 150; i++ {
			if shade(picture, i, 50)+shade(picture, i, 149)+shade(picture, 50, i)+shade(picture, 149, i) < 4*255 {
				t.Fatalf("%s strays", text)
			}
		}
	}
}

func FuzzRender(f *testing.F) {
	for _, text := range spellingsOfAWall() {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if picture, _, err := drawText(t, text); err == nil && picture.Bounds().Empty() {
			t.Error("the picture has no pixels")
		}
	})
}

// BenchmarkRender draws the walls of a maze of 100×100 cells, an element each.
func BenchmarkRender(b *testing.B) {
	random, text := rand.New(rand.NewPCG(1, 2)), []byte(`<svg viewBox="0 0 100 100" stroke="black" stroke-width=".1">`)
	for i := range 100 * 100 {
		across := random.IntN(2)
		text = fmt.Appendf(text, `<line x1="%d" y1="%d" x2="%d" y2="%d"/>`, i%100, i/100, i%100+across, i/100+1-across)
	}
	text = append(text, "</svg>"...)
	for b.Loop() {
		if _, err := Render(&reader.Input{Ctx: b.Context(), Data: text}, decodePNG); err != nil {
			b.Fatal(err)
		}
	}
}
