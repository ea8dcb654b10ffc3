package model

import (
	"context"
	"io/fs"
	"slices"

	"edgewise/engine"
	"edgewise/internal/safefile"
)

// An Origin is the files that an open document comes from. No export replaces any.
type Origin struct {
	Read []string // with its side files
	Own  []string // those that hold nothing but the document, so that Save may replace them
}

// Protect adds a half's open document to those whose files are not to be replaced.
func (e *Env) Protect(origin func() Origin) { e.origins = append(e.origins, origin) }

// protectedFiles returns the files of every origin, but for some.
func (e *Env) protectedFiles(except []string) (paths []string) {
	for _, origin := range e.origins {
		paths = slices.Concat(paths, origin().Read, origin().Own)
	}
	return slices.DeleteFunc(paths, func(path string) bool { return slices.Contains(except, path) })
}

// A Writer writes a file through package safefile, in the background.
type Writer func(ctx context.Context, path string, report func(engine.Progress)) error

// WriteFile asks for a file as [User.PickSave] does, and writes it as the task.
// Done follows success, and may be nil.
func (e *Env) WriteFile(t *Task, name string, others []string, write Writer, done func(path string)) {
	e.SaveFile(t, Origin{}, name, others, write, done)
}

// SaveFile is WriteFile for a document itself, which may replace its own files.
func (e *Env) SaveFile(t *Task, of Origin, name string, others []string, write Writer, done func(path string)) {
	protected := e.protectedFiles(of.Own)
	e.User.PickSave(name, others, func(path string) {
		protected := slices.Concat(protected, e.protectedFiles(of.Own)) // another may have been opened meanwhile
		RunTask(t, "Writing", func(ctx context.Context, report func(engine.Progress)) (struct{}, error) {
			ctx = safefile.Protect(ctx, func() []fs.FileInfo { return safefile.Identify(protected...) })
			return struct{}{}, write(ctx, path, report)
		}, func(_ struct{}, err error) {
			if e.Failed("Cannot write the file", err) {
				return
			}
			if e.Status.Say("Saved " + path); done != nil {
				done(path)
			}
		})
	})
}
