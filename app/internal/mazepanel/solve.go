package mazepanel

import (
	"edgewise/app/internal/background"
	"edgewise/app/internal/model"
	"edgewise/engine/search"
)

// mostLiveNodes is the size up to which a search is quick enough to follow a drag.
const mostLiveNodes = 1 << 21

// A follower keeps the scene up with the document. A drag changes the maze
// faster than a big one can be redrawn, and a job superseded on every change
// would never finish; so a running job is left to end, and then run once more.
type follower struct {
	slot      *background.Slot
	isBehind  bool
	wantsPath bool   // the user has asked for a path, so every change gets one
	next      func() // runs once the scene has caught up; may be nil
}

func (f *follower) stop() {
	f.slot.Cancel()
	*f = follower{slot: f.slot}
}

// solve searches the maze, and plays the search from its start.
func (p *Panel) solve() {
	if !p.hasEnds() {
		p.askForEnds()
		return
	}
	p.follower.wantsPath = true
	p.search(func() {
		p.playback.replay()
		p.host.Status.Say("Space pauses and the arrow keys step. Hover a cell for its numbers, scroll to zoom, or drag the start or the goal.")
	})
}

func (p *Panel) search(then func()) {
	if p.follower.slot.Busy() {
		p.follower.next = func() { p.search(then) }
		return
	}
	p.playback.pause()
	model.RunTask(p.solving, "Searching", p.scene.build(p.doc.maze, p.settings.searches()), func(built scene, err error) {
		if p.show(built, err) {
			then()
		}
	})
}

// changed brings the scene up to date after a change of the maze or the settings.
func (p *Panel) changed() {
	if p.hasMaze() {
		if reason := p.settings.fit(p.doc.maze); reason != "" {
			p.host.Status.Say(sentence(reason))
		}
		p.solving.Cancel()
		p.playback.pause()
		p.follow()
	}
	p.settings.save(p.host.Prefs)
	p.refresh()
}

func (p *Panel) follow() {
	f := &p.follower
	if f.isBehind = f.slot.Busy() && p.drag.isActive(); f.isBehind {
		return
	}
	var searches []search.Options
	f.next = nil
	if f.wantsPath && p.hasEnds() {
		if p.doc.maze.Len() <= mostLiveNodes {
			searches = p.settings.searches()
		} else if !p.drag.isActive() {
			f.next = func() { p.search(func() {}) }
		}
	}
	background.Run(f.slot, p.scene.build(p.doc.maze, searches), nil, func(built scene, err error) {
		p.show(built, err)
		if next := f.next; f.isBehind {
			p.follow()
		} else if next != nil {
			f.next = nil
			next()
		}
	})
}

// show puts a scene on screen at its last moment, and reports whether it could.
func (p *Panel) show(built scene, err error) bool {
	if err != nil {
		p.host.ShowError("Cannot search this maze", err)
		return false
	}
	p.scene = built
	p.playback.reset(built.steps())
	p.refresh()
	return true
}

// stop cancels a search that is running, or else pauses its playback.
func (p *Panel) stop() {
	if p.solving.Busy() {
		p.solving.Cancel()
		p.host.Status.Say("The search was cancelled.")
	}
	p.playback.pause()
	p.showMoment()
}

func (p *Panel) clearSearch() {
	p.follower.wantsPath = false
	p.changed()
}
