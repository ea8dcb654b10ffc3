package reversipanel

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/reversimodel"
	"edgewise/engine/reversi"
)

type drillActions struct {
	lessons                            []*host.Action
	practise                           [2]*host.Action // as Black, and as White
	tryAgain, showAnswer, nextExercise *host.Action
}

func newDrillActions(k *kit) drillActions {
	d := k.Drill
	a := drillActions{
		tryAgain:     &host.Action{Label: "Try Again", Key: fyne.KeyT, Do: d.TryAgain, Enabled: d.Answered},
		showAnswer:   &host.Action{Label: "Show the Answer", Key: fyne.KeyY, Do: d.ShowAnswer, Enabled: d.Active},
		nextExercise: &host.Action{Label: "Next Exercise", Key: fyne.KeyQ, Do: d.Next, Enabled: d.HasNext},
	}
	for i, title := range reversimodel.Lessons() {
		a.lessons = append(a.lessons, host.InDepth(&host.Action{Label: title, Hint: "Start this lesson", Do: func() { d.StartLesson(i) }}))
	}
	for i, colour := range [...]reversi.Colour{reversi.Black, reversi.White} {
		a.practise[i] = host.InDepth(&host.Action{
			Label: "Practise My Mistakes as " + colour.String(), Hint: "Find a better move for each mistake that the review found",
			Do: func() { d.Practise(colour) }, Enabled: func() bool { return d.CanPractise(colour) },
		})
	}
	return a
}

// learnView offers the lessons, or shows the exercise that is on the board.
func learnView(v *host.View, k *kit) fyne.CanvasObject {
	return look.Padded(2, 4, container.NewStack(viewWhen(v, k, k.inOwnGame, lessonsView), viewWhen(v, k, k.Drill.Active, exerciseView)))
}

func lessonsView(v *host.View, k *kit) fyne.CanvasObject {
	a, lessons := &k.actions, container.NewGridWithColumns(2)
	for i, lesson := range a.lessons {
		button := v.Button(lesson, fmt.Sprintf("%d.  %s", i+1, lesson.Label))
		button.Alignment = widget.ButtonAlignLeading
		lessons.Add(button)
	}
	practise := row(widget.NewLabel("Practise my mistakes in this game, as"), raised(v.Button(a.practise[0], "Black")), raised(v.Button(a.practise[1], "White")))
	return container.NewBorder(headline(v, func() string { return "Learn the edges" }), practise, nil, nil, container.NewVScroll(look.Column(0, lessons)))
}

func exerciseView(v *host.View, k *kit) fyne.CanvasObject {
	a, verdict, why := &k.actions, look.NewHeading(""), look.NewParagraph(look.Normal)
	v.OnDraw(func() {
		said, because := k.Drill.Outcome()
		verdict.Importance = either(k.Drill.Solved(), widget.SuccessImportance, widget.WarningImportance)
		look.SetText(verdict, said)
		look.SetText(why, because)
	})
	text := look.Column(0, v.Text(look.NewParagraph(look.Normal), k.Drill.Question), look.Snug(verdict), why)
	buttons := row(raised(v.Button(a.tryAgain, "Try again")), raised(v.Button(a.showAnswer, "Show the answer")), layout.NewSpacer(), raised(v.Button(a.nextExercise, "  Next  ")))
	return container.NewBorder(headline(v, k.Drill.Title), buttons, nil, nil, container.NewVScroll(text))
}
