/** World 3 teaches bumpers, belts, boosters, springs and windmills. */
export const CANDY: readonly string[] = [
  String.raw`
; 3-1 Gumdrop Bounce
world: candy
medals: 3.5 6 9
time: 8
  /######\ /######\
 /##/...\###/...\##\
/##/.S...###...G.\##\
##/......\#/......\##
##..*..B..#..B..*..##
##\.......#......./##
\##\.B..*.#.*..B./##/
 \##\.........../##/
  \##\.*..B..*./##/
   \##\......./##/
    \##\..+../##/
     \#########/
`,
  String.raw`
; 3-2 Sweet Factory
world: candy
medals: 6 9 15
time: 14
###################
#DDLLLLLLLLLLLL...#
#DDLLLLLLLLLLLL.S.#
#DD#..*...*...#...#
#DD################
#..RRRRRRRRRRRRRDD#
#*.RRRRRRRRRRRRRDD#
####...O.$.O..*#DD#
#...LLLLLLLLLLLL..#
#.G.LLLLLLLLLLLL.*#
###################
`,
  String.raw`
; 3-3 Rush Hour
world: candy
medals: 4 6 10
time: 11
    #UU#DD#UU#DD#
#####UU.DD*UU.DD#####
#....UU*DD.UU.DD..G.#
#....UU.DD.UU*DD....#
#..*.UU#DD.UU#DD....#
#....UU#DD.UU#DD.*..#
#....UU.DD#UU.DD....#
#.S..UU.DD#UU.DD....#
#####UU.DD.UU$DD#####
    #UU#DD#UU#DD#
`,
  String.raw`
; 3-4 Sugar Rush
world: candy
medals: 13 21 33
time: 20
###################
#S..!..*..X..*..!)#
#################.#
#(.*.)#(.*.)#(.)#*#
#.###.#.###.#.#.#.#
#X###!#X###!#*#!#.#
#.###.#.###.#.#(.)#
#*###(.)###(.)#####
#.#################
#(.!..X.*.X.*X..G.#
##############(..)#
             ######
`,
  String.raw`
; 3-5 Boing!
world: candy
medals: 7.5 12 19
time: 12
####  /$...  ######
#..J  ....J  .*.G.#
#.*J  ..*.J  .....#
#...  \....  ######


#JJJ  ....\  ######
#...  J....  J....#
#.*.  J..*.  J..S.#
#...  J....  J....#
####  ..../  ######
`,
  String.raw`
; 3-6 Lollipop Mill
world: candy
medals: 7 11 18
time: 13
###################
#(.*.)#(.*.)#(...)#
#...........#..G..#
#..@.....@..#.....#
#.....#.....##...##
#(...O#O...)#O.*..#
##...###...##..@..#
#.....#.*.........#
#..S..#...@.....*.#
#(...)#O....$.O..)#
###################
`,
  String.raw`
; 3-7 Hopscotch
world: candy
medals: 8 13 20
time: 12
####
#S.*J  J  J  .*.###
#...         ...B.#
####         .....#
              J####
   .$.
####.J.
#G.#   /..\  ..F.\
#...  J.*.. J.....
#.*.  J.../ J..*./
####
`,
  String.raw`
; 3-8 Pinball Wizard
world: candy
medals: 6 9 15
time: 13
#####################
#(..)#(...*...*....)#
#.G..#.B.....B...B..#
#....#....B.$.....#.#
##.###VVVVVVVVV*VV#*#
#O.VVV*VVVVVVBVVVV#!#
#VVVVVVVBVVVVVVVVV#.#
#VVVVVVVVVV*VVVVVV#.#
##\V.@.VVVVVV.@.V/#.#
\##\VVVVVVVVVVVVV##S#
 ######  #####  #####
`,
];
