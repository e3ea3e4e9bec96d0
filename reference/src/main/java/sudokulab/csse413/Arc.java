package sudokulab.csse413;

import sudokulab.kit.Cell;

/**
 * Given. One direction of the rule that two peers differ: the textbook's (X<sub>i</sub>, X<sub>j</sub>).
 *
 * @param from the cell that may lose a candidate when the arc is revised
 * @param to the peer that it is checked against
 */
public record Arc(Cell from, Cell to) {}
