package reversipanel

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/reversitext"
	"edgewise/engine/review"
	"edgewise/internal/lists"
)

type reviewActions struct{ nextMistake, betterLine, keepReview, resumeReview *host.Action }

func newReviewActions(k *kit) reviewActions {
	r := k.Review
	hasMistakes := func() bool { return r.Shown() && len(r.Mistakes()) > 0 }
	return reviewActions{
		nextMistake: &host.Action{Label: "Next Mistake", Key: fyne.KeyX, Do: r.ShowNextMistake, Enabled: hasMistakes},
		betterLine: &host.Action{
			Label: "Show the Better Line", Hint: "Replay best play in place of this move", Key: fyne.KeyZ, Icon: theme.MediaPlayIcon(),
			Do: r.ShowBetterLine, Enabled: r.HasBetterLine,
		},
		keepReview: &host.Action{
			Label: "Keep the Review as Notes", Hint: "Give each mistake a note, and its better line as a variation", Do: r.KeepAsNotes, Enabled: hasMistakes,
		},
		resumeReview: &host.Action{Label: "Resume the Review", Do: r.Resume, Enabled: r.Stopped},
	}
}

// reviewView has the verdict on the move on the board, and the worst moves of the game.
func reviewView(v *host.View, k *kit) fyne.CanvasObject {
	a := &k.actions
	heading := beside(headline(v, k.Review.Heading), v.Button(a.betterLine, "Better line"))
	summary := beside(v.Text(look.NewLine(look.Normal), k.Review.Summary),
		buttonWhen(v, k.Review.Stopped, a.resumeReview, "Resume"), v.Button(a.keepReview, "Keep as notes"))
	return container.NewBorder(look.Padded(2, 0, look.Column(0, heading, summary)), nil, nil, nil, mistakesView(v, k))
}

type mistakeRow struct {
	ply       int
	loss, why string
	onBoard   bool
}

func mistakesView(v *host.View, k *kit) fyne.CanvasObject {
	var rows []mistakeRow
	list := widget.NewList(func() int { return len(rows) }, func() fyne.CanvasObject {
		return look.Padded(-4, -4, look.Column(-14, look.NewLine(look.Normal), look.NewLine(look.Small)))
	}, func(i widget.ListItemID, object fyne.CanvasObject) {
		labels := object.(*fyne.Container).Objects[0].(*fyne.Container).Objects
		loss, why := labels[0].(*widget.Label), labels[1].(*widget.Label)
		loss.TextStyle.Bold, loss.Importance = rows[i].onBoard, either(rows[i].onBoard, widget.HighImportance, widget.MediumImportance)
		loss.SetText(rows[i].loss)
		look.SetText(why, rows[i].why)
	})
	list.OnSelected = onClick(v, func(i widget.ListItemID) {
		list.UnselectAll()
		k.Review.ShowMistake(rows[i].ply)
	})
	v.OnDraw(func() {
		now := lists.Map(k.Review.Mistakes(), func(m review.Verdict) mistakeRow {
			return mistakeRow{m.Ply, fmt.Sprintf("%d. %s", m.Ply, reversitext.Loss(m)), reversitext.Why(m), m.Ply == k.Review.MainPly()}
		})
		if !slices.Equal(now, rows) {
			rows = now
			list.Refresh()
			if i := slices.IndexFunc(rows, func(r mistakeRow) bool { return r.onBoard }); i >= 0 {
				list.ScrollTo(i)
			}
		}
	})
	return list
}
