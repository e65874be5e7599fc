/** An invented life, labelled as such in her name and her first paragraph. Keys are question ids. */
export const DEMO_AUTHOR = { firstName: 'Nora', lastName: 'Quill (fictional)', email: 'nora@example.com' };

export const DEMO_ANSWERS: Record<string, string> = {
  'early-childhood.birthplace':
    'This life is made up, to show what a Reminis book looks like. Nora Quill never lived, and neither did anyone she mentions.\n\nI was born in 1941 over the ferry office in Port Ansel, on a night when the boats couldn’t run. The doctor was on the wrong side of the water, so I was delivered by Mrs. Okafor, who sold the tickets. She wrote my weight on the back of a timetable and my mother kept it all her life.',
  'early-childhood.first-home':
    'Um, I see the stairs first. There were nineteen of them and they smelled of tar and wet rope. We had, we had two rooms at the top, and the lighthouse beam came through the bedroom every twelve seconds. When we moved inland I couldn’t sleep for a month. It was too dark and too still, and I thought something had broken.',
  'early-childhood.mother':
    'My mother was small and quick and always had pins in her mouth. She took in mending for the crews. I learned to understand her with her lips shut, and to this day I can follow anyone who is talking through a mouthful of pins.',
  'childhood.best-friend':
    'Tilda Brandt lived behind the bakery and was afraid of nothing. She told me that if you ran across the mudflats fast enough you wouldn’t sink. We tested this in our school shoes. Her father pulled us out with a bread paddle, and then, instead of shouting, he sat us on the flour sacks and gave us each a hot roll. I have never been so ashamed or enjoyed anything so much.',
  'childhood.first-classroom':
    'There was one room and one stove, and the nearer you sat to the stove the younger you were. Miss Lindqvist had a map of the world so old that half the countries had changed their names. She would tap it and say, "The names are wrong, children, but the rivers are still there."',
  'childhood.chores': 'Mostly the hens.',
  'teenage-years.first-pay':
    'At fourteen I painted numbers on buoys for the harbormaster, at five cents a buoy. I took great pains over my sevens. Years afterward I crossed on the ferry with my own children and there was one of my sevens, bobbing along, and I made the whole family come to the rail and admire it.',
  'teenage-years.music':
    'We had no record player, so Tilda and I would stand in the alley behind the dance hall, where the kitchen fan blew the music out along with the smell of onions. I learned every song of 1957 that way. I still can’t hear a saxophone without feeling hungry.',
  'young-adulthood.leaving-home':
    'I left on the first boat, with a cardboard suitcase and eleven dollars. My father was working the ropes that morning. He didn’t say goodbye, he wasn’t able to, but he held the boat at the dock four minutes past its time, and he had never been late in thirty years. Everyone on board was looking at their watches. I knew what it meant.',
  'young-adulthood.meeting-someone':
    'I was drawing charts at the survey office, and a young man named Tomás kept coming in to report a rock we had missed. He came five times about that rock. On the sixth I said, "Either show me this rock or ask me to dinner." There never was any rock. We were married in the spring of 1965.',
  'building-a-life.children-arrive':
    'Inés came first, early and furious, and three years later Peter, who was late and has been ever since. We had no crib for Inés, so she slept in the bottom drawer of my chart cabinet, on top of the whole northern coast.',
  'building-a-life.daily-work':
    'I drew coastlines, by hand, with a pen as fine as a hair. You had to breathe out as you drew or the line would shake. It pleased me that somebody I would never meet would get home safely in the fog because I had been careful on a Tuesday afternoon.',
  'middle-years.turning-point':
    'When the office went over to computers I was fifty-one, and they offered me a clock and a handshake. I said I would rather have the training. I was the oldest in the class by twenty years and I cried in the car twice. Then one day it all turned over in my mind like a key, and I ended up teaching the course.',
  'middle-years.journey-of-a-lifetime':
    'Tomás and I sailed the coast I had spent my life drawing. I had never seen most of it. I kept saying, "There will be a little bay around this corner," and there always was. On the last evening he pointed at a patch of perfectly empty water and said, "There. That’s my rock."',
  'later-years.home-now':
    'After Tomás died I came back to Port Ansel. There is a bridge now, and the ferry office sells ice cream. But I found a room that faces the lighthouse, and on the first night the beam came across the ceiling, and I counted twelve, and I slept like a child.',
  'later-years.good-day-now':
    'Tilda telephones at nine to make sure I’m alive, and I tell her it is too early to say. If my granddaughter comes, we walk out to the mudflats. She asked me last week whether you would sink if you ran fast enough. I told her that there was only one way to find out, but to take off her good shoes first.',
};
