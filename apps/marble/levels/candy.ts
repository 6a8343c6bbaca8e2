/** World 3 teaches bumpers, belts, springs, boosters and windmills. */
export const CANDY: readonly string[] = [
  String.raw`
; 3-1 Gumdrop Bounce
world: candy
medals: 4.5 7 12
time: 6
  /######\ /######\
 /##/...\###/...\##\
/##/.S...###...G.\##\
##/......\#/......\##
##..*..B..#..B..*..##
##\.......#......./##
\##\.B..*.#.*..B./##/
 \##\.....#...../##/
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
#...RRRRRRRRRRRRRO#
#.S.RRRRRRRRRRRRRO#
#.*.####.##..*.#$.#
########.##....####
#OLLLLLLLLLLLLLL..#
#OLLLLLLLLLLLLLL.*#
####.*..###########
   #....RRRRRRO...#
   #....RRRRRR..G.#
   #(.*.LLLLLL*...#
   ################
`,
  String.raw`
; 3-3 Boing!
world: candy
medals: 7.5 12 19
time: 8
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
; 3-4 Rush Hour
world: candy
medals: 7 12 20
time: 11
    #UU#DD#UUU#   #DDD#UU#DD#
#####UU.DD.UUU#####DDD.UU.DD#####
#....UU*DD.UUU..*..DDD*UU#DD....#
#....UU.DD.UUU.....DDD.UU#DD..G.#
#..*.UU#DDOUUU#.F.#DDDOUU.DD....#
#....UU#DD.UUU#...#DDD.UU*DD.*..#
#....UU.DD#UUU#####DDD#UU.DD....#
#.S..UU.DD#UUU#   #DDD#UUODD....#
#####UU$DD.UUU#   #DDD.UU.DD#####
    #UU#DD#UUU#   #DDD#UU#DD#
`,
  String.raw`
; 3-5 Sugar Rush
world: candy
medals: 11.5 18 29
time: 12
###################
#...!:::*:::X.*..)#
#.S.!:::::O:X.....#
#...!:O:::::X.....#
###############.F.#
#(.*.XX::::O:!....#
#....XX:*::::!..*)#
#.F.###############
#...#         #:::#
#.*.!...$...XX::G:#
#(..!.......XX::::#
#####         #####
`,
  String.raw`
; 3-6 Hopscotch
world: candy
medals: 6 9 15
time: 14
####
#S.*J  ..J  J  .*.###
#...   .J      ...B.#
####           ..*..#
                J####
        .
####    J
#G.#         ..F..\
#...  J.... J......
#.*.  J.... J..*...%$
####   \./
`,
  String.raw`
; 3-7 Lollipop Mill
world: candy
medals: 7 11 18
time: 11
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
; 3-8 Pinball Wizard
world: candy
medals: 6 9 15
time: 11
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
