# The name is the English one in engine/src/openings/names.rs, with _ for each space and apostrophe.
opening = { $name ->
    [Raccoon_Dog] Raccoon Dog
    [Maruoka_Buffalo] Maruoka Buffalo
    [Tanida_Buffalo] Tanida Buffalo
    [Hokuriku_Buffalo] Hokuriku Buffalo
    [Bent_Ganglion] Bent Ganglion
    [Comp_Oth] Comp’Oth
    [Leader_s_Tiger] Leader’s Tiger
    [Central_Rose-Bill] Central Rose-Bill
   *[other] { $name }
} opening
