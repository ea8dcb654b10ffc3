package mazemodel

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/internal/words"
)

// leastCrop is the side, in pixels, of the smallest part that could hold a maze.
const leastCrop = 3

// IsPicture reports whether the maze was traced from a picture, and still lies over it.
func (d *Document) IsPicture() bool { return d.Maze().Picture != nil }

// CanRetrace reports whether the maze is a picture that can be read again.
func (d *Document) CanRetrace() bool { return d.IsPicture() && d.File != nil }

// Page returns the page of a PDF that is open, from 1, and how many there are.
func (d *Document) Page() (page, pages int) {
	if !d.CanRetrace() {
		return 0, 0
	}
	return max(d.Reading.Page, 1), d.File.Pages
}

// CropName returns the crop as it is typed, or "" if the whole picture is read.
func (d *Document) CropName() string {
	crop := d.Reading.Crop
	if crop.Empty() {
		return ""
	}
	return fmt.Sprintf("%d,%d,%d,%d", crop.Min.X, crop.Min.Y, crop.Dx(), crop.Dy())
}

func (d *Document) cropsOut(node maze.Node) bool {
	return d.canCheck() && !d.Reading.Crop.Empty() && !image.Point(d.Maze().Grid.Cell(node)).In(d.Reading.Crop)
}

func (d *Document) bounds() image.Rectangle {
	return image.Rect(0, 0, d.Maze().Grid.Width(), d.Maze().Grid.Height())
}

// SetThreshold reads a picture again with another threshold, and shows what is then taken for wall. 0 is automatic.
func (f *Files) SetThreshold(level uint8) {
	f.m.Display.ShowWalls, f.m.Display.triedThreshold = true, 0
	f.Reread(func(o *mazefile.Options) { o.Threshold = level })
}

// SwapLightAndDark reads a picture again, taking for wall what was floor.
func (f *Files) SwapLightAndDark() {
	polarity := mazefile.LightWalls
	if f.m.Document.Understood().Polarity == polarity {
		polarity = mazefile.DarkWalls
	}
	f.Reread(func(o *mazefile.Options) { o.Polarity, o.Threshold = polarity, 0 })
}

func (d *Document) hasEarlierReading() bool { return d.CanRetrace() && len(d.earlier) > 0 }

// undoReading reads the picture again as it was before. To keep each reading would take too much memory.
func (f *Files) undoReading() {
	doc, last := f.m.Document, len(f.m.Document.earlier)-1
	f.ConfirmDiscard(func() {
		f.load(request{source: doc.source, reading: doc.earlier[last], earlier: doc.earlier[:last], isReread: true})
	})
}

// ClearCrop reads the whole picture again.
func (f *Files) ClearCrop() { f.Reread(func(o *mazefile.Options) { o.Crop = image.Rectangle{} }) }

// TypeCrop crops to "X,Y,W,H", or with no text clears the crop.
func (f *Files) TypeCrop(text string) {
	var numbers []int
	fields := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' })
	for _, field := range fields {
		if n, err := strconv.ParseUint(field, 10, 30); err == nil {
			numbers = append(numbers, int(n))
		}
	}
	switch {
	case text == "":
		f.ClearCrop()
	case len(fields) != 4 || len(numbers) != 4:
		f.m.say("A crop is X,Y,W,H: its top left corner, its width and its height, in pixels.")
	default:
		f.crop(image.Rect(0, 0, numbers[2], numbers[3]).Add(image.Pt(numbers[0], numbers[1])))
	}
}

func (f *Files) crop(area image.Rectangle) {
	bounds := f.m.Document.bounds()
	if area = area.Intersect(bounds); min(area.Dx(), area.Dy()) < leastCrop {
		f.m.say(fmt.Sprintf("That crop holds too little of the picture, which is %d×%d pixels.", bounds.Dx(), bounds.Dy()))
		return
	}
	f.m.Editor.Brush.Tool = EndsTool // so that the next click does not crop again
	f.Reread(func(o *mazefile.Options) { o.Crop = area })
}

// TurnTo opens another page of a PDF. What was corrected on this one does not carry over.
func (f *Files) TurnTo(page int) {
	if _, pages := f.m.Document.Page(); page < 1 || page > pages {
		f.m.say("A page is a whole number from 1 to " + words.Count(pages) + ".")
		return
	}
	f.Reread(func(o *mazefile.Options) { *o = mazefile.Options{Format: o.Format, Page: page} })
}

// TypePage takes a page as it was typed.
func (f *Files) TypePage(text string) {
	page, _ := strconv.Atoi(text) // a failure gives no page either
	f.TurnTo(page)
}

// cropper returns a drag that outlines the part of the picture to read.
func (e *Editor) cropper(from Point) func(Point) {
	return func(to Point) {
		a, b := from.cell(), to.cell()
		area := image.Rect(a.X, a.Y, b.X, b.Y)
		if float64(min(area.Dx(), area.Dy())) <= 2*to.Slip { // a click, or a drag taken back
			area = image.Rectangle{}
		} else {
			area.Max = area.Max.Add(image.Pt(1, 1))
		}
		e.outline = area.Intersect(e.m.Document.bounds())
		e.m.redraw()
	}
}
