package weights

// StableWithIagosSweeps differs from Iago in nothing but its classes and their worth.
func StableWithIagosSweeps() *Weights { return Fitted().smallPlayer(iagoSweeps) }
